command-battle = Sis contra sis: repta un jugador o combat contra la màquina
command-battle-opponent = El jugador que vols reptar; omet-lo per combatre contra la màquina
command-battle-team = L'equip que hi portes; per defecte, l'actiu
command-battle-difficulty = Com de bé juga la màquina; per defecte, normal
difficulty-easy = fàcil
difficulty-normal = normal
difficulty-hard = difícil

trainer-motto-easy = Per a què era, aquest botó?
trainer-motto-normal = Primer pica, després pregunta.
trainer-motto-hard = Ja he vist com s'acaba això.

## Challenges

challenge-line = { $home } repta { $away } a un combat de sis contra sis.
challenge-mention = { $away }, { $home } et repta a un combat!
challenge-lapses = Caduca { $when }.
challenge-footer = Si l'acceptes, hi portes l'equip actiu. Per portar-ne un altre, torna el repte amb aquell equip.
challenge-accept = Accepta
challenge-decline = Rebutja
challenge-withdraw = Retira
challenge-declined = { $away } ha rebutjat el repte que li ha fet { $home }.
challenge-withdrawn = { $home } ha retirat el repte a { $away }.
challenge-lapsed = El repte que { $home } ha fet a { $away } ha caducat.
challenge-button = Repta
challenge-somebody = Repta algú
challenge-intro = Es menciona el teu rival en aquest canal, i té cinc minuts per acceptar.
challenge-nobody = Encara no hi juga ningú més. Amb { CMD("battle") } pots reptar qualsevol membre del servidor.
challenge-menu = Tria rival…

## The board

trainer-versus = { $home } vs. { $away }
trainer-scene = { $home } s'enfronta a { $away }.
trainer-hp = { $hp }/{ $most } PV
trainer-fainted = fora de combat
trainer-ailing = amb malaltia
trainer-weakened = feble
trainer-stats = atac { $attack } · defensa { $defence }
trainer-match-up = { $superior } venç { $inferior }
trainer-edge-superior = amb avantatge
trainer-edge-inferior = en desavantatge
trainer-switch = { $trainer }: canvia a…
trainer-send-out = { $trainer }: fes sortir…
trainer-teams = Equips
trainer-log = Registre
trainer-flee = Fuig
trainer-reminder = { $trainer }, et toca. Es jugarà un moviment per tu { $when }.
trainer-reminder-forfeit = { $trainer }, et toca. Si no tries, perdràs el combat { $when }.
trainer-moved = { $trainer }, el teu combat s'ha traslladat a { $channel }. { CMD("battle") } el torna a portar aquí.

trainer-elements = Elements
trainer-rules = Moviments
trainer-rule-damage = Un cop fa la seva potència més entre { $least } i { $most }: el doble amb avantatge, la meitat en desavantatge i, si no, reduït per la defensa.
trainer-rule-order = Primer van els canvis, després els moviments ràpids, després la velocitat extrema i després la criatura amb menys PV màxims.
trainer-rule-drain = Drenar torna un { $percent }% dels PV llevats.
trainer-rule-recoil = El retrocés costa un { $percent }% dels PV llevats.
trainer-rule-weaken = Una criatura feble té { $power } menys de potència fins que es retira.
trainer-rule-ailment = Una criatura malalta perd { $hp } PV després de cada torn al camp.

## The log

trainer-log-empty = Encara no ha passat res.
trainer-log-turn = Torn { $turn }
trainer-log-chosen = { $trainer } ja ha triat.
trainer-log-switched = { $trainer } ha retirat { $from }. Endavant, { $creature }!
trainer-log-sent-out = { $trainer } ha fet sortir { $creature }!
trainer-log-missed = { $creature } ha usat { $used }, però ha fallat.
trainer-log-hit = { $creature } ha usat { $used }: { $damage } de dany.
trainer-log-hit-superior = { $creature } ha usat { $used }: { $damage } de dany. Un cop demolidor!
trainer-log-hit-inferior = { $creature } ha usat { $used }: { $damage } de dany. Tot just un frec…
trainer-log-kaito = (Atac de Kaito: +{ $bonus })
trainer-log-drained = { $creature } ha drenat { $hp } PV.
trainer-log-recoiled = { $creature } ha perdut { $hp } PV pel retrocés.
trainer-log-suffered = { $creature } ha perdut { $hp } PV per la malaltia.
trainer-log-weakened = { $creature } ha perdut força.
trainer-log-afflicted = { $creature } ha emmalaltit.
trainer-log-fainted = { $trainer } ha perdut { $creature }!
trainer-log-lapsed = { $trainer } ha esgotat el temps ({ $count }/{ $most }).

## Endings

trainer-victory = Victòria per a { $trainer }!
trainer-defeat = Derrota per a { $trainer }
trainer-draw = Empat
trainer-won-knockout = { $winner } ha derrotat { $loser }, que ja no té cap criatura.
trainer-won-surrender = { $loser } ha fugit, i guanya { $winner }.
trainer-won-forfeit = { $loser } ha esgotat el temps, i guanya { $winner }.
trainer-won-turn-limit = S'han acabat els torns, i { $winner } conserva més PV que { $loser }.
trainer-drawn-knockout = Les dues últimes criatures han caigut alhora.
trainer-drawn-turn-limit = S'han acabat els torns, i tots dos bàndols conserven els mateixos PV.
trainer-void = Combat nul
trainer-void-undelivered = No s'ha pogut lliurar el tauler durant un dia. El combat no compta per a ningú.
trainer-void-deserted = Tots dos entrenadors han marxat. El combat no compta per a ningú.
trainer-flee-question = Vols fugir del combat? Guanyarà { $rival }, i comptarà com a derrota teva.
trainer-surrender = Rendeix-te
trainer-surrendered = Has fugit del combat.
trainer-rematch = Revenja
trainer-replay = Repetició
trainer-result = Resultat
trainer-quick = Contra la màquina
trainer-resume = Porta el combat aquí

## Refusals

trainer-refused-yourself = No et pots reptar a tu. Indica un altre jugador, o combat contra la màquina.
trainer-refused-bot = Els bots no accepten reptes. Indica un jugador, o combat contra la màquina.
trainer-refused-unavailable = No es pot reptar aquest jugador. Indica'n un altre, o combat contra la màquina.
trainer-refused-difficulty = Només la màquina té dificultat. Omet el rival o la dificultat.
trainer-refused-busy = Ja ets en un combat. Primer acaba'l o fuig-ne.
trainer-refused-rival-busy = { $name } és en un altre combat. Torna-ho a provar quan s'acabi.
trainer-refused-rival-unready = { $name } ja no té l'equip a punt. Accepta quan l'hagi preparat, o rebutja el repte.
trainer-refused-challenge-over = Aquest repte ja no és obert. { CMD("battle") } en llança un altre, o et torna el combat.
trainer-refused-own-challenge = Aquest repte és teu. Espera la resposta, o retira'l.
trainer-refused-others-challenge = Aquest repte és per a algú altre. Llança el teu amb { CMD("battle") }.
trainer-refused-finished = Aquest combat ja s'ha acabat. { CMD("battle") } en comença un altre.
trainer-refused-spectator = Aquest combat és d'algú altre. { CMD("battle") } comença el teu.
trainer-refused-rivals-row = Aquests controls són del teu rival. Els teus tenen el color que surt al costat del teu nom.
trainer-refused-rival-choosing = Ja has traslladat el tauler una vegada en aquesta tria, i el teu rival encara ha de triar. Es queda a { $channel } fins que ho faci.
trainer-refused-moved-once = Ja has traslladat el tauler una vegada en aquesta tria, i ara és a { $channel }. Tria allà o aquí.
trainer-refused-stale = El combat ha avançat des d'aleshores. Torna a triar al tauler més recent.
trainer-refused-chosen = Ja has triat, i la teva tria es manté. Espera el teu rival.
trainer-refused-not-awaited = El teu rival està fent sortir la criatura següent. Tria quan hagi sortit.
trainer-refused-must-switch = La teva criatura és fora de combat. Fes sortir la següent des del teu menú.
trainer-refused-not-offered = Aquesta no és una de les teves opcions. Tria'n una de les que ofereix el tauler.
trainer-waits = { $trainer } espera.
trainer-moves-key = Els teus moviments: dany, precisió, efecte
trainer-brief-hit = { $used } { $damage }
trainer-brief-in = entra
trainer-clock = { $seconds } s

## Formats and friendlies

command-battle-format = El teu equip, un draft o dos equips prestats; per defecte, el teu equip
command-battle-rival-team = Un dels teus equips, perquè el porti la màquina
command-battle-open = Repta qui accepti primer
format-own = Equips propis
format-draft = Draft
format-random = Equips a l'atzar
format-arena = Arena
format-about-own = Cadascú porta el seu equip actiu.
format-about-draft = Trieu-ne sis per torns d'un grup prestat. No compta el que tinguis.
format-about-random = Dos equips prestats de força semblant.
format-about-arena = Els equips actius lluiten sols: no cal ser en línia.
challenge-title-own = Un repte
challenge-title-draft = Un repte: draft
challenge-title-random = Un repte: equips a l'atzar
challenge-anyone = qualsevol
challenge-open = Repte obert
challenge-double = Contra el seu doble
friendlies-title = Amistosos
friendlies-intro = Lluita contra algú absent. La màquina porta l'últim equip amb què va lluitar, o un de prestat. Aquella persona ho sap després, i res no és puntuable.
friendlies-double = Combat contra el doble de…
friendlies-team = Duel d'equips contra…
friendlies-solo = Duel individual contra…
friendlies-own = Combat contra un equip teu…
trainer-unpaid = Sense monedes: ha acabat aviat.
trainer-full-hp = { $hp } PV
trainer-refused-open = Un repte obert és per a qualsevol. Treu el rival o l'opció de repte obert.
trainer-refused-rival-team = Només la màquina pot portar un dels teus equips. Treu l'equip rival o el repte.
trainer-refused-lent = Aquest format presta els dos equips. Treu el format o l'equip.
draft-turn = Tria { $trainer }.
draft-picked = { $trainer } ha triat { $creature }.
draft-key = Atac/defensa. La primera surt abans.
draft-menu = Tria…
draft-pool = Les criatures
draft-order = Una tria, i després dues cadascú.
draft-reminder = { $trainer }, et toca triar. Es triarà per tu { $when }.
draft-refused-turn = Li toca triar al teu rival. A tu et toca quan el tauler t'assenyali.
draft-refused-taken = Aquesta ja està triada. Tria'n una de les que queden.
draft-refused-over = Aquest draft s'ha acabat. { CMD("battle") } et torna el combat o en comença un altre.
