help-contents = Ir a una página…

help-title-basics = Primeros pasos
help-basics =
    Escribe { CMD("start") } y ya estás peleando. Elige a qué criatura atacar, y gana rondas para subir de nivel.

    🏠 { CMD("home") } lleva a todo, con solo tocar.
    🧭 { CMD("start") } te lleva de aventura, y siempre trae de vuelta tu tablero.
    🏕️ { CMD("start mode:party") } reúne hasta cuatro héroes en este canal.
    🎮 { CMD("battle") } es un seis contra seis, con un amigo o con la máquina.
    🏟️ { CMD("duel team") } envía tu equipo a la arena.
    📅 { CMD("daily") } te da monedas y tres misiones.

    Ya tienes un héroe, diez criaturas y un equipo. Cada jugada se guarda al hacerla. Vete cuando quieras: tu turno te esperará.

help-title-adventure = Aventura
help-adventure =
    Cada criatura muestra su intención: qué hará, y con cuánta fuerza.

    ⚔️ { CMD("attack") } golpea a una.
    🛡️ { CMD("guard") } gasta tu turno y detiene buena parte del daño.
    🔥 { CMD("cast") } lanza un hechizo, o llama a un compañero.
    💚 { CMD("cure") } cura por PM, sin gastar tu turno.
    🧪 { CMD("use") } usa un objeto. Los que curan no gastan el turno.
    🪤 { CMD("tame") } lanza una trampa a una criatura herida.
    🏃 { CMD("flee") } termina la expedición. En el tablero está en Más.

    Cada ronda restaura tus PV y PM. Si caes, la expedición termina, pero conservas el nivel y la EXP.

help-title-runs = Caminos, dones y grados
help-runs =
    🧭 Tras ganar una ronda, elige un camino. Otra ronda toma el normal. Las élites, las guaridas y los eventos son más duros, y tienen premio.

    🎁 Un don dura toda la expedición. Lo ganas al vencer a élites o a un jefe, o al acabar una ronda con buena parte de tus PV.

    👑 Cada cuatro rondas hay un jefe, y en la 12, un guardián. Véncelo para superar el grado y abrir el siguiente, hasta el 20. Luego para, o sigue a por el récord.

    { CMD("start tier:1") } elige un grado. Los más altos son más difíciles y pagan más.

help-title-companions = Compañeros
help-companions =
    🐾 { CMD("companions") } elige las dos criaturas que van contigo, o tres desde el nivel 5.

    Llamar a una gasta PM y tu turno, y luego descansa. Golpea con su elemento y usa el talento de su especie. El elemento superior anula la intención del objetivo.

    💞 Ganar rondas da vínculo, que refuerza el talento. Con el suficiente, muchas especies evolucionan, si tú quieres.

    🧺 { CMD("errands") } envía a otras criaturas unas horas a por vínculo, monedas o la pista de una guarida. Lo que traen te espera.

help-title-party = Grupo
help-party =
    { CMD("start mode:party") } abre la sala de este canal, o te une a ella. Con entre dos y cuatro héroes, cualquiera empieza con { CMD("start") }.

    El grupo lucha al nivel de su héroe más bajo. Cada uno elige sus dones, y el camino se vota.

    ⏩ Con Elegir antes, tu jugada se hace sola cuando llega tu turno.
    🛡️ { CMD("guard") } con el nombre de un aliado lo cubre.

    Un héroe caído vuelve en la ronda siguiente si el grupo gana. Tras un minuto, a un ausente se le puede saltar o expulsar. Tu expedición en solitario espera hasta que salgas con { CMD("flee") }.

help-title-trail = Ruta diaria
help-trail =
    🗺️ { CMD("start mode:daily") } es una expedición al día, la misma para todo el servidor. Te presta héroe, mochila y compañeros, así que todos empiezan igual. Cada semana tiene su giro.

    Tu primer intento puntúa, y los demás son de práctica. Juegas en privado, y tu propia expedición te espera.

    Compartir publica un emoji por ronda, sin desvelar nada.

    🏆 { CMD("ranking board:daily") } muestra los puestos del día, y repite la mejor ruta de ayer.

help-title-saves = Partidas guardadas
help-saves =
    Nunca necesitas guardar: cada jugada queda registrada al momento.

    { CMD("save") } guarda tu nivel, EXP, ronda, grado y dones en una de las tres ranuras, tras ganar una ronda. { CMD("load") } vuelve a ese punto, entre rondas en solitario. Pregunta antes de bajarte de nivel, y se puede deshacer desde { CMD("stats") }.

    Cargar nunca toca tu mochila, tus monedas, tus criaturas ni tus récords. La expedición que retomas solo da EXP.

help-title-creatures = Criaturas
help-creatures =
    Tus criaturas luchan en aventuras, combates de entrenadores y la arena. Puedes tener 250.

    🐾 { CMD("creature list") } muestra las tuyas, y { CMD("creature search") } las de todos.
    📖 { CMD("creature add") } adopta una del catálogo.
    🎨 { CMD("creature create") } diseña la tuya, con un emoji o una imagen.
    🔧 { CMD("creature edit") }, { CMD("creature moves") } y { CMD("creature equip") } la modifican.

    Una criatura tiene de 300 a 500 PV, y 11 puntos entre ataque y defensa, o 9 si tiene habilidad. Tener más PV resta precisión. Las criaturas domadas o ganadas pueden aprender un movimiento de otro elemento.

help-title-teams = Equipos
help-teams =
    Un equipo son hasta seis de tus criaturas, en orden. Puedes tener diez, y lucha el activo salvo que indiques otro.

    👥 { CMD("team show") } y { CMD("team list") } los muestran.
    ➕ { CMD("team create") }, { CMD("team add") } y { CMD("team remove") } los forman.
    ⭐ { CMD("team use") } activa uno.

    Cada criatura está en un solo equipo a la vez. Nadie ve tu alineación hasta que empieza su pelea.

help-title-arena = Arena
help-arena =
    { CMD("duel solo") } y { CMD("duel team") } envían tus criaturas contra las de otro jugador, que no necesita estar en línea, o contra la Casa.

    Una criatura mata a otra si su ataque supera la defensa de la otra. En su hábitat tiene un punto más de cada, y el equipamiento suma a ambos.

    🏆 { CMD("ranking") } muestra quién va en cabeza.
    📜 { CMD("history") } busca peleas pasadas y las repite.

    Entre dos jugadores puntúan las tres primeras peleas de cada tipo al día.

help-title-battles = Combates de entrenadores
help-battles =
    { CMD("battle") } es un seis contra seis: nombra a un rival, o juega contra la máquina. En cada turno, ambos entrenadores eligen en secreto un movimiento o un cambio.

    El elemento superior hace el doble de daño, y el inferior, la mitad:
    💧 Agua vence a fuego.
    🔥 Fuego vence a planta.
    🌿 Planta vence a agua y a eléctrico.
    ⚡ Eléctrico vence a agua y a volador.
    🪶 Volador vence a planta.

    Los cambios van primero, así que anticípate a tu rival y saca lo que le gane.

help-title-progress = Progreso
help-progress =
    📅 { CMD("daily") } te da monedas, más si llevas racha, y tres misiones.
    🛒 { CMD("shop") } vende objetos, trampas y equipamiento.
    📖 { CMD("bestiary") } muestra todas las especies, y dónde encontrar las que te faltan. De vez en cuando verás una de oro.
    🏅 { CMD("league") } tiene cinco líderes y una campeona, y cada victoria da una medalla y una especie rara.

    Al subir de nivel se abren hábitats, hechizos y familias de dones, y los jefes sueltan equipamiento.

help-title-profile = Perfil
help-profile =
    Cada servidor es un mundo aparte, y entras en él con tu cuenta.

    { CMD("profile") } muestra tus resultados, o los de otro jugador.
    { CMD("settings") } cambia tu alias, tu lema y tu idioma.
    { CMD("start private:true") } juega donde solo tú lo ves.
    { CMD("list players") } muestra quién más juega aquí.
    { CMD("data export") } te da todo lo que se guarda sobre ti, y { CMD("data delete") } lo borra.

    Los moderadores gestionan el juego con { CMD("admin") }.

about-game = Un juego de lucha con aventuras, combates de entrenadores y una arena.
about-source = Software libre con licencia MIT. Código fuente: { $address }
about-source-from-host = Software libre con licencia MIT. Quien aloja este bot puede darte su código fuente.
about-authors = Hecho por los autores de Wildclash.
about-policy = Política de privacidad de quien aloja este bot: { $address }
about-credits-title = Créditos
about-credits =
    Hecho con serenity, poise, tokio, sqlx y SQLite.
    Las imágenes usan Twemoji, © Twitter, Inc. y otros colaboradores, con licencia CC BY 4.0.
help-title-cups = Formatos y copas
help-cups =
    🃏 { CMD("battle format:draft") }: elegid seis por turnos de un grupo prestado.
    🎲 { CMD("battle format:random") } presta dos equipos igualados.
    📣 { CMD("battle open:true") } reta a cualquiera.
    🤝 Lucha contra alguien ausente desde Amistosos, en Combates de { CMD("home") }.
    🏆 { CMD("cup show") } tiene las copas del servidor. La de arena se juega sola. En las demás, pulsa Jugar cuando te avisen.
help-title-together = Asaltos e intercambios
help-together =
    🌋 { CMD("raid") }: cada semana llega un titán, con una barra de vida para todo el servidor.
    ⚔️ Tienes dos intentos privados al día, con tus compañeros. Los niveles se igualan.
    🎁 Quien participa cobra, y recibe la cría del titán si cae.
    👀 En el canal del juego, si la moderación ha elegido uno, aparecen criaturas salvajes. Todos tienen un intento.
    🔁 { CMD("trade") } intercambia hasta tres criaturas por lado, cuando ambos confirman.
