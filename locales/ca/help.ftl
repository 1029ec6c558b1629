help-contents = Ves a una pàgina…

help-title-basics = Primers passos
help-basics =
    Escriu { CMD("start") } i ja estàs lluitant. Tria quina criatura vols atacar, i guanya rondes per pujar de nivell.

    🏠 { CMD("home") } porta a tot arreu, només tocant.
    🧭 { CMD("start") } et porta d'aventura, i sempre et torna el tauler.
    🏕️ { CMD("start mode:party") } aplega fins a quatre herois en aquest canal.
    🎮 { CMD("battle") } és un sis contra sis, amb un amic o amb la màquina.
    🏟️ { CMD("duel team") } envia el teu equip a l'arena.
    📅 { CMD("daily") } et dona monedes i tres missions.

    Ja tens un heroi, deu criatures i un equip. Cada jugada es guarda quan la fas. Marxa quan vulguis: el torn t'esperarà.

help-title-adventure = Aventura
help-adventure =
    Cada criatura mostra la seva intenció: què farà, i amb quanta força.

    ⚔️ { CMD("attack") } en colpeja una.
    🛡️ { CMD("guard") } gasta el torn i atura bona part del dany.
    🔥 { CMD("cast") } llança un encanteri, o crida un company.
    💚 { CMD("cure") } cura per PM, sense gastar el torn.
    🧪 { CMD("use") } usa un objecte. Els que curen no gasten el torn.
    🪤 { CMD("tame") } llança un parany a una criatura ferida.
    🏃 { CMD("flee") } acaba l'expedició. Al tauler és dins de Més.

    Cada ronda et restaura els PV i els PM. Si caus, l'expedició s'acaba, però conserves el nivell i l'EXP.

help-title-runs = Camins, dons i graus
help-runs =
    🧭 Quan guanyis una ronda, tria un camí. Ronda següent agafa el normal. Les elits, els caus i els esdeveniments són més durs, i tenen premi.

    🎁 Un do dura tota l'expedició. En guanyes un si vences elits o un cap, o si acabes una ronda amb bona part dels PV.

    👑 Cada quatre rondes hi ha un cap, i a la 12, un guardià. Venç-lo per superar el grau i obrir el següent, fins al 20. Després plega, o continua pel rècord.

    { CMD("start tier:1") } tria un grau. Els més alts són més difícils i paguen més.

help-title-companions = Companys
help-companions =
    🐾 { CMD("companions") } tria les dues criatures que van amb tu, o tres a partir del nivell 5.

    Cridar-ne una gasta PM i el torn, i després descansa. Colpeja amb el seu element i usa el talent de l'espècie. L'element superior anul·la la intenció de l'objectiu.

    💞 Guanyar rondes dona vincle, que reforça el talent. Quan en tenen prou, moltes espècies evolucionen, si tu vols.

    🧺 { CMD("errands") } envia altres criatures unes hores a buscar vincle, monedes o la pista d'un cau. El que porten t'espera.

help-title-party = Colla
help-party =
    { CMD("start mode:party") } obre la sala d'aquest canal, o t'hi uneix. Amb entre dos i quatre herois, qualsevol comença amb { CMD("start") }.

    La colla lluita al nivell de l'heroi més baix. Cadascú tria els seus dons, i el camí es vota.

    ⏩ Amb Tria abans, la jugada es fa sola quan t'arriba el torn.
    🛡️ { CMD("guard") } amb el nom d'un aliat el cobreix.

    Un heroi caigut torna a la ronda següent si la colla guanya. Passat un minut, es pot saltar o expulsar qui no hi és. La teva expedició en solitari s'espera fins que surtis amb { CMD("flee") }.

help-title-trail = Ruta diària
help-trail =
    🗺️ { CMD("start mode:daily") } és una expedició al dia, la mateixa per a tot el servidor. Et deixa heroi, motxilla i companys, així que tothom comença igual. Cada setmana té el seu gir.

    El primer intent puntua, i els altres són de pràctica. Jugues en privat, i la teva expedició t'espera.

    Comparteix publica un emoji per ronda, sense revelar res.

    🏆 { CMD("ranking board:daily") } mostra les posicions del dia, i repeteix la millor ruta d'ahir.

help-title-saves = Partides desades
help-saves =
    No cal que desis mai: cada jugada queda guardada a l'instant.

    { CMD("save") } desa el nivell, l'EXP, la ronda, el grau i els dons en una de les tres ranures, després de guanyar una ronda. { CMD("load") } torna a aquell punt, entre rondes en solitari. Pregunta abans de baixar-te de nivell, i es pot desfer amb { CMD("stats") }.

    Carregar no et toca mai la motxilla, les monedes, les criatures ni els rècords. L'expedició que reprens només dona EXP.

help-title-creatures = Criatures
help-creatures =
    Les teves criatures lluiten en aventures, combats d'entrenadors i l'arena. En pots tenir 250.

    🐾 { CMD("creature list") } mostra les teves, i { CMD("creature search") } les de tothom.
    📖 { CMD("creature add") } n'adopta una del catàleg.
    🎨 { CMD("creature create") } dissenya la teva, amb un emoji o una imatge.
    🔧 { CMD("creature edit") }, { CMD("creature moves") } i { CMD("creature equip") } la modifiquen.

    Una criatura té de 300 a 500 PV, i 11 punts entre atac i defensa, o 9 si té habilitat. Tenir més PV resta precisió. Les criatures domades o guanyades poden aprendre un moviment d'un altre element.

help-title-teams = Equips
help-teams =
    Un equip són fins a sis de les teves criatures, en ordre. En pots tenir deu, i lluita l'actiu si no n'indiques un altre.

    👥 { CMD("team show") } i { CMD("team list") } els mostren.
    ➕ { CMD("team create") }, { CMD("team add") } i { CMD("team remove") } els formen.
    ⭐ { CMD("team use") } n'activa un.

    Cada criatura és en un sol equip alhora. Ningú no veu la teva alineació fins que comença la lluita.

help-title-arena = Arena
help-arena =
    { CMD("duel solo") } i { CMD("duel team") } envien les teves criatures contra les d'un altre jugador, que no cal que estigui en línia, o contra la Casa.

    Una criatura en mata una altra si el seu atac supera la defensa de l'altra. Al seu hàbitat té un punt més de cada, i l'equipament suma a tots dos.

    🏆 { CMD("ranking") } mostra qui va al capdavant.
    📜 { CMD("history") } cerca lluites passades i les repeteix.

    Entre dos jugadors puntuen les tres primeres lluites de cada tipus del dia.

help-title-battles = Combats d'entrenadors
help-battles =
    { CMD("battle") } és un sis contra sis: indica un rival, o juga contra la màquina. A cada torn, tots dos entrenadors trien en secret un moviment o un canvi.

    L'element superior fa el doble de dany, i l'inferior, la meitat:
    💧 Aigua venç foc.
    🔥 Foc venç planta.
    🌿 Planta venç aigua i elèctric.
    ⚡ Elèctric venç aigua i volador.
    🪶 Volador venç planta.

    Els canvis van primer, així que avança't al rival i treu el que el guanyi.

help-title-progress = Progrés
help-progress =
    📅 { CMD("daily") } et dona monedes, més si estàs en ratxa, i tres missions.
    🛒 { CMD("shop") } ven objectes, paranys i equipament.
    📖 { CMD("bestiary") } mostra totes les espècies, i on trobar les que et falten. De tant en tant en veuràs una d'or.
    🏅 { CMD("league") } té cinc líders i una campiona, i cada victòria dona una medalla i una espècie rara.

    Quan puges de nivell s'obren hàbitats, encanteris i famílies de dons, i els caps deixen anar equipament.

help-title-profile = Perfil
help-profile =
    Cada servidor és un món a part, i hi entres amb el teu compte.

    { CMD("profile") } mostra els teus resultats, o els d'un altre jugador.
    { CMD("settings") } et canvia l'àlies, el lema i la llengua.
    { CMD("start private:true") } juga on només tu ho veus.
    { CMD("list players") } mostra qui més juga aquí.
    { CMD("data export") } et dona tot el que es guarda sobre tu, i { CMD("data delete") } ho esborra.

    Els moderadors gestionen el joc amb { CMD("admin") }.

about-game = Un joc de lluita amb aventures, combats d'entrenadors i una arena.
about-source = Programari lliure amb llicència MIT. Codi font: { $address }
about-source-from-host = Programari lliure amb llicència MIT. Qui allotja aquest bot te'n pot donar el codi font.
about-authors = Fet pels autors de Wildclash.
about-policy = Política de privadesa de qui allotja aquest bot: { $address }
about-credits-title = Crèdits
about-credits =
    Fet amb serenity, poise, tokio, sqlx i SQLite.
    Les imatges usen Twemoji, © Twitter, Inc. i altres col·laboradors, amb llicència CC BY 4.0.
help-title-cups = Formats i copes
help-cups =
    🃏 { CMD("battle format:draft") }: trieu-ne sis per torns d'un grup prestat.
    🎲 { CMD("battle format:random") } presta dos equips igualats.
    📣 { CMD("battle open:true") } repta qualsevol.
    🤝 Lluita contra algú absent des d'Amistosos, a Combats de { CMD("home") }.
    🏆 { CMD("cup show") } té les copes del servidor. La d'arena es juga sola. A les altres, prem Jugar quan t'avisin.
help-title-together = Assalts i intercanvis
help-together =
    🌋 { CMD("raid") }: cada setmana arriba un tità, amb una barra de vida per a tot el servidor.
    ⚔️ Tens dos intents privats al dia, amb els teus companys. Els nivells s'igualen.
    🎁 Qui hi participa cobra, i rep la cria del tità si cau.
    👀 Al canal del joc, si la moderació n'ha triat un, apareixen criatures salvatges. Tothom té un intent.
    🔁 { CMD("trade") } intercanvia fins a tres criatures per banda, quan tots dos confirmen.
