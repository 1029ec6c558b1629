data-export-title = Les teves dades
data-export-whole = { $file } conté tot el que es guarda aquí sobre tu.
data-export-cut = { $file } conté el teu heroi, les criatures i els equips sencers, però la mida d'un fitxer té un límit. { $rows ->
        [one] Hi falta una entrada antiga
       *[other] Hi falten { $rows } entrades antigues
    } del teu historial. Qui allotja el bot et pot donar el que falta.
data-export-hint = El pot importar un moderador de qualsevol servidor, i també el joc de terminal.

data-question = Vols esborrar tot el que es guarda aquí sobre tu? L'heroi, les criatures, els equips, les imatges i els resultats desapareixen per sempre, i surts dels teus combats.
data-question-hint = Els rivals conserven una entrada anònima a l'historial. Per quedar-te'n una còpia, usa abans { CMD("data export") }.
data-delete = Esborra
data-erased = Les teves dades s'han esborrat.
data-erased-hint = Si tornes a jugar, començaràs de zero.
data-only-ban = De tu només es guarda l'ID del compte, perquè aquí està vetat.
data-kept-log = El registre de moderació conserva l'id del teu compte al costat de cadascun dels teus usos de { CMD("admin") }, fins que faci { $days } dies.
data-nothing = Aquí no es guarda res sobre tu.
data-outdated = Aquella pregunta era sobre un jugador teu anterior, així que no s'ha esborrat res. Torna a usar { CMD("data delete") }.
data-just-erased = El teu jugador s'acaba d'esborrar, així que no s'ha fet res.

## Importing

import-done = Importació feta: { $player }
import-summary = Un heroi de nivell { $level } amb { $creatures } { $creatures ->
        [one] criatura
       *[other] criatures
    } i { $teams } { $teams ->
        [one] equip
       *[other] equips
    }.
import-no-pictures = Aquest servidor ha desactivat les imatges pujades, així que { $pictures ->
        [one] se n'ha omès una
       *[other] se n'han omès { $pictures }
    }.
import-terminal-only = A Discord, els jugadors els importa un moderador, amb { CMD("admin player import") }.
import-would-replace = { $player } ja juga aquí, amb un heroi de nivell { $level } i { $creatures } { $creatures ->
        [one] criatura
       *[other] criatures
    }. Per substituir-ho tot per sempre, repeteix l'ordre amb replace:True.
import-unreadable = Aquest fitxer no es pot llegir com a exportació: { $reason }. No ha canviat res. Corregeix-lo, o crea'n un altre amb { CMD("data export") }.
import-version = Aquesta exportació té el format { $version }, que aquesta versió del joc no pot llegir. Demana a qui allotja el bot que l'actualitzi.
import-no-player = Aquesta exportació no conté cap jugador. Crea'n una altra amb { CMD("data export") }, al servidor on juga.
import-breach = Aquest fitxer incompleix una regla a { $place }. { $reason } No ha canviat res: corregeix el fitxer i torna'l a importar.
import-rule-range = Ha de valer entre { $least } i { $most }, i val { $given }.
import-rule-seconds = És una hora en segons. Les hores van en mil·lisegons: afegeix-hi tres zeros.
import-rule-many = N'hi ha { $has }, i el màxim és { $most }.
import-rule-repeated = Una entrada anterior té el mateix valor.
import-rule-nameless = Una criatura sense espècie necessita un nom.
import-rule-signature = El moviment distintiu de la seva espècie és { $signature }, i no en pot tenir cap altre.
import-rule-no-signature = Una criatura sense espècie no té moviment distintiu.
import-rule-untamed = Només pot ser d'or una criatura domada, que té el moviment distintiu de la seva espècie.
import-rule-slot = Aquesta peça d'equipament no es porta aquí.
import-rule-base64 = Les imatges han d'estar escrites en Base64.
import-rule-badge = Les medalles es guanyen per ordre, i en falta una d'anterior.
import-rule-active = Hi ha d'haver exactament un equip actiu, i el fitxer en té { $active }.
import-rule-member = Cap criatura del fitxer no té el número { $number }.
import-rule-twice = La criatura { $number } ja té un lloc en un equip.
import-rule-errand = La criatura { $number } fa un encàrrec, així que no pot ser companya.
import-rule-unseen = El bestiari no té aquesta espècie.
import-rule-guardian = Només es pot deure un guardià que consti com a domat al bestiari.
import-rule-boons = Ha d'indicar el nombre de còpies de cada do.

## Commands

command-data = Obtén o esborra el que es guarda sobre tu
command-data-export = Obtén en un fitxer tot el que es guarda aquí sobre tu
command-data-delete = Esborra tot el que es guarda aquí sobre tu
data-kept-today = Els límits d'avui guarden l'id del teu compte fins a la mitjanit UTC.
