# Companions, bond, evolution and errands.

## Companions

companions-title = Companys
companions-by-default = Van amb tu d'aventura: els de més vincle, d'elements diferents.
companions-chosen = Van amb tu d'aventura.
companions-changed = Desat. Una aventura en curs conserva els companys que ja té.
companions-none = No tens cap criatura a casa. Aconsegueix-ne una amb { CMD("creature add") }.
companions-next-place = El nivell { $level } obre un altre lloc.
companions-change = Canvia { $place }
companions-reset = Automàtic
companions-place = Company { $place }
companions-advice = Un cop d'un element superior anul·la la intenció d'una criatura, així que convé dur elements diferents.
companions-menu = Tria una criatura…
bond-rank = Vincle { $rank }
refused-place-closed = Aquest lloc s'obre al nivell { $level }. Fins llavors, tria per als anteriors.
refused-named-twice = { $creature } només pot ocupar un lloc. Indica una criatura diferent per a cadascun.

## Evolution

evolution-at = Evoluciona amb vincle { $rank }
evolution-ready = Ja pot evolucionar
evolutions-due = { $count ->
        [one] { $names } ja pot evolucionar: mira { CMD("companions") }.
       *[other] { $names } ja poden evolucionar: mira { CMD("companions") }.
    }
evolve-button = Evoluciona
evolve-menu = Fes evolucionar una criatura…
evolve-question = Vols que { $creature } evolucioni?
evolve-terms = Pren per sempre els valors, els moviments i el talent de la nova forma, i conserva la resta.
evolve-later = Ara no
evolved = { $creature } ha evolucionat a { $form }!
evolved-keeps-picture = La seva fitxa conserva la imatge que li vas posar.
evolved-card = La seva fitxa
refused-no-form = { $creature } no pot prendre aquesta forma, així que no ha canviat res. Potser ja ha evolucionat.
refused-low-bond = { $creature } evoluciona amb vincle { $needs }, i en té { $has }. Guanya rondes en companyia seva, o fes-li fer encàrrecs.

## Errands

errands-button = Encàrrecs
errands-title = Encàrrecs · { $away } de { $most }
errands-intro = Envia a un hàbitat una criatura que no sigui companya teva. Torna amb vincle i monedes, i de vegades amb la pista d'un cau rar. El que porti t'espera.
errands-no-spare = No et sobra cap criatura. Aconsegueix-ne una amb { CMD("creature add") }.
errands-next-place = Al nivell { $level } en podràs enviar una més.
errands-send-menu = Envia una criatura…
errands-recall-menu = Fes-ne tornar una…
errands-leads = { $count ->
        [one] Tens una pista. La teva pròxima aventura ofereix un cau rar a la ronda 2: { $habitat }.
       *[other] Tens { $count } pistes. La teva pròxima aventura ofereix un cau rar a la ronda 2: { $habitat }.
    }
errands-back = { $count ->
        [one] { $names } ha tornat d'un encàrrec, i et porta alguna cosa.
       *[other] { $names } han tornat dels seus encàrrecs, i et porten alguna cosa.
    }
errand-plan = Un encàrrec per a { $creature }
errand-at-home = El seu propi hàbitat, on troba més coses.
errand-hours = { $hours } { $hours ->
        [one] hora
       *[other] hores
    }
errand-pay = { $bond } de vincle i { coins }
errand-lead-hint = Com més temps hi passi, més fàcil és que trobi el cau d'aquest hàbitat.
errand-habitat-menu = Un altre hàbitat…
errand-sent = { $creature } s'ha posat en camí.
errand-due = torna { $when }
errand-until = Fa un encàrrec, i torna { $when }
errand-waiting = Ha tornat d'un encàrrec: recull el que porta amb { CMD("errands") }
errand-brought = { $creature } ha portat { $pay }.
errand-found-den = Ha trobat la pista d'un cau rar: { $habitat }
errand-recall-question = Vols que { $creature } torni ara? No portarà res.
errand-recall-button = Fes tornar
errand-recalled = { $creature } ja és a casa.
refused-on-errand = { $creature } fa un encàrrec, i torna { $when }. Espera, o fes que torni.
refused-uncollected = { $creature } ha tornat d'un encàrrec. Recull abans el que porta, amb { CMD("errands") }.
refused-errand-companion = { $creature } és entre els teus companys. Envia una altra criatura, o dona el seu lloc a una altra.
refused-errand-many = Al teu nivell, el màxim d'encàrrecs alhora és { $most }. Espera que torni una criatura, o fes-la tornar.
refused-errand-habitat = { $habitat } s'obre al nivell { $level }. Tria un altre hàbitat.
refused-errand-length = Tria un d'aquests nombres d'hores: { $lengths }.
refused-errand-who = Un encàrrec necessita una criatura. Indica'n també una, o tria-la al menú.
refused-errand-over = Aquell encàrrec de { $creature } ja s'ha acabat, així que no ha canviat res.

## Commands

command-companions = Mira o tria les criatures que van amb tu d'aventura, i fes-les evolucionar
command-companions-first = El teu primer company
command-companions-second = El teu segon company
command-companions-third = El teu tercer company, quan el teu nivell n'obri el lloc
command-errands = Envia criatures a fer encàrrecs unes hores, i recull el que porten
command-errands-creature = La criatura que envies; omet-la per veure qui és fora
command-errands-habitat = On va; al seu propi hàbitat si s'omet
command-errands-hours = Quantes hores; omet-les per veure què porta cada durada
