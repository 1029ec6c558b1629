terminal-welcome = Et donem la benvinguda a Wildclash
terminal-intro =
    Escriu una ordre, com ara { CMD("attack 1") }, o el text d'un [botó]. Tab completa.
    { CMD("help") } ensenya a jugar, { CMD("commands") } les mostra totes i { CMD("quit") } surt.
terminal-goodbye = A reveure. Tot està guardat, i el joc continuarà on l'has deixat.
terminal-commands = Ordres
terminal-syntax =
    Indica una opció per la posició o pel nom: { CMD("start party") } o { CMD("start mode:party") }.
    Les cometes dobles agrupen diverses paraules. Per a un encanteri o un objecte, n'hi ha prou amb el nom.
    { CMD("as") } i un nom passen el teclat a un altre jugador.
terminal-channel = una altra partida
terminal-this-channel = aquesta partida
terminal-yes = sí
terminal-no = no

terminal-ask-name = Jugador { $number }, el teu nom o adreça electrònica:
terminal-ask-another = Jugador { $number }, el teu nom (o només Retorn per començar):
terminal-ask-password = Contrasenya per a { $name }:
terminal-newcomer = És la primera vegada que { $name } juga aquí.
terminal-new-password = Tria una contrasenya (o només Retorn si no en vols):
terminal-repeat-password = Torna-la a escriure:
terminal-passwords-differ = Les dues contrasenyes no coincideixen. Torna-ho a provar.
terminal-new-email = Una adreça electrònica per iniciar la sessió (o només Retorn si no en vols):
terminal-too-many = En una colla hi caben { $most } jugadors com a màxim. Indica'n menys.
refused-password-length = Una contrasenya ha de tenir entre { $least } i { $most } caràcters, i aquesta en té { $has }. Tria'n una altra, o deixa-la buida.
refused-not-an-email = { $typed } no és una adreça electrònica. Escriu-ne una com ada@example.com, o deixa-la buida.
refused-unknown-email = Ningú no inicia la sessió com a { $typed }. Revisa l'adreça, o escriu un nom per crear un jugador.
refused-login-taken = Un altre jugador ja fa servir { $typed }. Tria una altra cosa.
refused-wrong-password = Contrasenya incorrecta. Torna-ho a provar, o juga amb un altre nom.

terminal-too-long = Aquesta línia supera els { $most } bytes. Escriu-ne una de més curta.
terminal-unknown = { $typed } no és cap ordre, encanteri, objecte ni botó. { CMD("commands") } mostra què pots escriure.
terminal-several = { $typed } coincideix amb més d'un botó. Escriu més lletres del seu text.
terminal-same-label = { $typed } és el text de més d'un botó, així que no ha canviat res. En l'ordre en què surten, són { $labels }.
terminal-not-offered = { $typed } no està disponible ara. Escriu una d'aquestes opcions, o una ordre: { $labels }
terminal-misfit = { $words } no hi encaixa. Escriu-ho així: { $usage }
terminal-incomplete = Hi falta alguna cosa. Escriu-ho així: { $usage }
terminal-cannot-read = No es pot llegir { $file }: { $reason }. Revisa el nom del fitxer.
terminal-cannot-write = No es pot escriure { $file }: { $reason }. Tria un altre nom.

time-just-now = ara mateix
time-soon = d'aquí a un moment
time-ago = fa { $span }
time-in = d'aquí a { $span }
time-minutes = { $count } { $count ->
        [one] minut
       *[other] minuts
    }
time-hours = { $count } { $count ->
        [one] hora
       *[other] hores
    }
time-days = { $count } { $count ->
        [one] dia
       *[other] dies
    }
