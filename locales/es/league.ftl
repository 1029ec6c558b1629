command-league = Vence a cinco líderes y a la campeona para ganar medallas y criaturas raras

league-title = La liga
league-intro = Vence a cada líder, por orden, con tu equipo activo. La primera victoria da una medalla, monedas y una criatura rara.
league-champion = Has ganado la liga. Cada líder te ofrece ahora una revancha más dura.
league-badges = { $badges } de { $most } medallas
league-all-elements = Todos los elementos
league-level = Requiere un héroe de nivel { $level }
league-challenge = Retar a { $leader }
league-again = Ver un equipo o una medalla, o repetir…
league-claim = Reclamar premio
league-prize = Premio: { $prize }
league-prize-joined = { $prize } se une a tus criaturas.
league-prize-owed = { $prize } espera a que tengas sitio. Reclama tu premio en { CMD("league") }.
league-refused-locked = Ese líder aún no luchará contigo. Vence antes a { $leader }.
league-refused-level = { $leader } lucha con héroes de nivel { $needed }, y el tuyo es de nivel { $level }. Sal de aventura para alcanzarlo.
league-refused-no-room = No tienes sitio para otra criatura. Haz sitio con { CMD("creature delete") }: tu premio te esperará.
league-refused-no-badge = Esa medalla es de otra persona. La liga tiene otra para ti.

league-badge-marina = Medalla Marea
league-badge-zephyr = Medalla Pluma
league-badge-brasa = Medalla Forja
league-badge-rowan = Medalla Arboleda
league-badge-voltan = Medalla Tormenta
league-badge-aurora = Corona de la Liga

trainer-motto-marina = Todo viaje empieza con los pies mojados.
trainer-motto-zephyr = Al viento no se le puede golpear.
trainer-motto-brasa = Lo que no se funde sale más duro.
trainer-motto-rowan = Las tormentas pasan; las raíces quedan.
trainer-motto-voltan = Cuando lo oigas, ya habrá terminado.
trainer-motto-aurora = Muéstrame todo lo que has aprendido.
league-team = Equipo de { $leader }
league-fields = Equipo: { $elements }
league-plan = Prepárate para sus elementos y para los movimientos de otros elementos que se indican.
league-rematch = La revancha: el mejor equipamiento y su mejor juego.
