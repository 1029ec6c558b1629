data-export-title = Tus datos
data-export-whole = { $file } contiene todo lo que se guarda aquí sobre ti.
data-export-cut = { $file } contiene tu héroe, tus criaturas y tus equipos al completo, pero el tamaño de un archivo tiene un límite. { $rows ->
        [one] Falta una entrada antigua
       *[other] Faltan { $rows } entradas antiguas
    } de tu historial. Quien aloja el bot puede darte lo que falta.
data-export-hint = Lo puede importar un moderador de cualquier servidor, y también el juego de terminal.

data-question = ¿Borrar todo lo que se guarda aquí sobre ti? Tu héroe, criaturas, equipos, imágenes y resultados desaparecen para siempre, y sales de tus combates.
data-question-hint = Tus rivales conservan una entrada anónima en su historial. Para quedarte una copia, usa antes { CMD("data export") }.
data-delete = Borrar
data-erased = Tus datos se han borrado.
data-erased-hint = Si vuelves a jugar, empezarás desde cero.
data-only-ban = De ti solo se guarda el ID de tu cuenta, porque está vetada aquí.
data-kept-log = El registro de moderación conserva el id de tu cuenta junto a cada uno de tus usos de { CMD("admin") }, hasta que cumpla { $days } días.
data-nothing = Aquí no se guarda nada sobre ti.
data-outdated = Esa pregunta era sobre un jugador tuyo anterior, así que no se ha borrado nada. Usa { CMD("data delete") } otra vez.
data-just-erased = Tu jugador acaba de borrarse, así que no se ha hecho nada.

## Importing

import-done = Se ha importado a { $player }
import-summary = Un héroe de nivel { $level } con { $creatures } { $creatures ->
        [one] criatura
       *[other] criaturas
    } y { $teams } { $teams ->
        [one] equipo
       *[other] equipos
    }.
import-no-pictures = Este servidor ha desactivado las imágenes subidas, así que { $pictures ->
        [one] se ha omitido una
       *[other] se han omitido { $pictures }
    }.
import-terminal-only = En Discord, los jugadores los importa un moderador, con { CMD("admin player import") }.
import-would-replace = { $player } ya juega aquí, con un héroe de nivel { $level } y { $creatures } { $creatures ->
        [one] criatura
       *[other] criaturas
    }. Para sustituirlo todo para siempre, repite el comando con replace:True.
import-unreadable = Ese archivo no se puede leer como exportación: { $reason }. No ha cambiado nada. Corrígelo, o crea otro con { CMD("data export") }.
import-version = Esa exportación usa el formato { $version }, que esta versión del juego no puede leer. Pide a quien aloja el bot que lo actualice.
import-no-player = Esa exportación no contiene ningún jugador. Crea otra con { CMD("data export") }, en el servidor donde juega.
import-breach = Ese archivo incumple una regla en { $place }. { $reason } No ha cambiado nada: corrige el archivo y vuelve a importarlo.
import-rule-range = Debe valer de { $least } a { $most }, y vale { $given }.
import-rule-seconds = Es una hora en segundos. Las horas van en milisegundos: añade tres ceros.
import-rule-many = Hay { $has }, y el máximo es { $most }.
import-rule-repeated = Una entrada anterior tiene el mismo valor.
import-rule-nameless = Una criatura sin especie necesita un nombre.
import-rule-signature = El movimiento distintivo de su especie es { $signature }, y no puede tener otro.
import-rule-no-signature = Una criatura sin especie no tiene movimiento distintivo.
import-rule-untamed = Solo puede ser de oro una criatura domada, que tiene el movimiento distintivo de su especie.
import-rule-slot = Esa pieza de equipamiento no se lleva ahí.
import-rule-base64 = Las imágenes deben estar escritas en Base64.
import-rule-badge = Las medallas se ganan por orden, y falta una anterior.
import-rule-active = Debe haber exactamente un equipo activo, y el archivo tiene { $active }.
import-rule-member = Ninguna criatura del archivo tiene el número { $number }.
import-rule-twice = La criatura { $number } ya tiene un puesto en un equipo.
import-rule-errand = La criatura { $number } está de recado, así que no puede ser compañera.
import-rule-unseen = El bestiario no tiene esa especie.
import-rule-guardian = Solo se puede deber un guardián que figure como domado en el bestiario.
import-rule-boons = Debe indicar el número de copias de cada don.

## Commands

command-data = Obtén o borra lo que se guarda sobre ti
command-data-export = Obtén en un archivo todo lo que se guarda aquí sobre ti
command-data-delete = Borra todo lo que se guarda aquí sobre ti
data-kept-today = Los límites de hoy guardan el id de tu cuenta hasta la medianoche UTC.
