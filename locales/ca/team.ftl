## A team's card

team-starters = Inicials
team-size = { $size }/{ $most } membres
team-line-up = Alineació
team-potential-parts = Atac { $attack } + defensa { $defence } + equipament { $gear }
team-habitat = Hàbitat predilecte: { $habitat }
team-picture = Els membres de l'equip { $team }, sobre una barra amb el seu potencial
team-secret = Només tu pots veure aquesta alineació, fins que lluiti.
team-is-empty = Encara no té membres. Afegeix-n'hi fins a sis.
team-is-resting = No està a punt: un membre descansa
team-is-ready = A punt per lluitar
team-is-active = A punt per lluitar, i és el teu equip actiu

team-created = Equip creat.
team-renamed = S'ha canviat el nom de l'equip.
team-activated = Aquest equip lluitarà per tu, si no n'indiques un altre.
team-placed = { $creature } ara ocupa el lloc { $position }.
team-moved = { $creature } ha arribat de l'equip { $from }.
team-moved-several = Han arribat { $count } criatures d'altres equips.
team-left = { $creature } ha deixat l'equip.

team-battle-button = Combat
team-use-button = Activa
team-use-menu = Activa un equip…
team-use-entry = Fes servir { $team }
team-ready-button = Prepara tothom
team-list-button = Els meus equips
team-swap-button = Substitueix { $creature }
team-add-menu = Afegeix una criatura…
team-add-entry = Afegeix { $creature }
team-lead-menu = Posa al davant…
team-lead-entry = Obre amb { $creature }
team-remove-menu = Treu un membre…
team-remove-entry = Treu { $creature }

team-delete-question = Vols eliminar l'equip { $team } i el seu historial? En conserves les criatures.
team-deleted = L'equip { $team } ja no existeix.
team-heir = Ara el teu equip actiu és { $team }.

## The list

team-list = Els teus equips ({ $count }/{ $most })
team-list-hint = L'estrella marca el teu equip actiu.
team-open-menu = Mira un equip…

## Refusals

team-none = No tens cap equip. { CMD("team create") } en crea un.
team-not-owned = No tens cap equip que es digui { $typed }. { CMD("team list") } mostra els teus.
team-gone = Aquest equip ja no existeix, o no és teu.
team-too-many = Tens { $most } equips, que és el màxim. Fes lloc amb { CMD("team delete") }.
team-name-taken = Ja tens un equip que es diu { $name }. Tria un altre nom.
team-twice = { $creature } hi surt dues vegades. Cada criatura ocupa un sol lloc a l'equip.
team-full = { $team } té { $most } membres, que és el màxim. Tria quin vols substituir.
team-no-position = Els llocs van d'1 a { $most }, i { $given } en queda fora.
team-already-member = { $creature } ja és en aquest equip. Per canviar-ne el lloc, indica'n un a { CMD("team add") }.
team-not-member = { $creature } ja no és en aquest equip.
team-in-none = { $creature } no és en cap equip. Dona-n'hi un amb { CMD("team add") }.

## Commands

command-team = Forma equips amb les teves criatures
command-team-create = Crea un equip de fins a sis criatures
command-team-create-name = El seu nom, de fins a 24 caràcters
command-team-create-first = La criatura que va al davant
command-team-create-second = La segona criatura
command-team-create-third = La tercera criatura
command-team-create-fourth = La quarta criatura
command-team-create-fifth = La cinquena criatura
command-team-create-sixth = La sisena criatura
command-team-show = Mostra un dels teus equips, amb l'alineació
command-team-show-team = Per defecte, el teu equip actiu
command-team-list = Mostra els teus equips
command-team-add = Posa una criatura en un equip, o canvia-la de lloc
command-team-add-creature = El seu nom o codi
command-team-add-team = { command-team-show-team }
command-team-add-position = El seu lloc a l'alineació; per defecte, l'últim
command-team-remove = Treu una criatura del seu equip
command-team-remove-creature = { command-team-add-creature }
command-team-rename = Canvia el nom d'un dels teus equips
command-team-rename-team = L'equip al qual vols canviar el nom
command-team-rename-name = El nom nou, de fins a 24 caràcters
command-team-use = Tria l'equip que lluita per tu per defecte
command-team-use-team = L'equip que vols activar
command-team-delete = Elimina un dels teus equips, després de confirmar-ho
command-team-delete-team = L'equip que vols eliminar. En conserves les criatures
team-more-menu = Més: nom, equip nou…
