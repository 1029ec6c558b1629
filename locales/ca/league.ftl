command-league = Venç cinc líders i la campiona per guanyar medalles i criatures rares

league-title = La lliga
league-intro = Venç cada líder, per ordre, amb el teu equip actiu. La primera victòria dona una medalla, monedes i una criatura rara.
league-champion = Has guanyat la lliga. Cada líder t'ofereix ara una revenja més dura.
league-badges = { $badges }/{ $most } medalles
league-all-elements = Tots els elements
league-level = Cal un heroi de nivell { $level }
league-challenge = Repta { $leader }
league-again = Veure un equip o una medalla, o repetir…
league-claim = Reclama el premi
league-prize = Premi: { $prize }
league-prize-joined = { $prize } s'uneix a les teves criatures.
league-prize-owed = { $prize } espera que tinguis lloc. Reclama el premi a { CMD("league") }.
league-refused-locked = Aquest líder encara no lluitarà amb tu. Primer venç { $leader }.
league-refused-level = { $leader } lluita amb herois de nivell { $needed }, i el teu és de nivell { $level }. Surt d'aventura per arribar-hi.
league-refused-no-room = No tens lloc per a cap altra criatura. Fes-ne amb { CMD("creature delete") }: el premi t'esperarà.
league-refused-no-badge = Aquesta medalla és d'una altra persona. La lliga en té una per a tu.

league-badge-marina = Medalla Marea
league-badge-zephyr = Medalla Ploma
league-badge-brasa = Medalla Farga
league-badge-rowan = Medalla Arbreda
league-badge-voltan = Medalla Tempesta
league-badge-aurora = Corona de la Lliga

trainer-motto-marina = Tot viatge comença amb els peus molls.
trainer-motto-zephyr = El vent no es pot colpejar.
trainer-motto-brasa = El que no es fon en surt més dur.
trainer-motto-rowan = Les tempestes passen; les arrels queden.
trainer-motto-voltan = Quan el sentis, ja s'haurà acabat.
trainer-motto-aurora = Ensenya'm tot el que has après.
league-team = Equip de { $leader }
league-fields = Equip: { $elements }
league-plan = Prepara't per als seus elements i per als moviments d'altres elements que s'indiquen.
league-rematch = La revenja: el millor equipament i el seu millor joc.
