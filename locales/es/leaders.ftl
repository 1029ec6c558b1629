leader-marina = Marina de las Mareas
leader-zephyr = Céfiro de las Alturas
leader-brasa = Brasa de la Forja
leader-rowan = Rowan de la Arboleda
leader-voltan = Voltan de la Tormenta
leader-aurora = Campeona Aurora
