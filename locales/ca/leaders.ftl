leader-marina = Marina de les Marees
leader-zephyr = Zèfir de les Altures
leader-brasa = Brasa de la Farga
leader-rowan = Rowan de l'Arbreda
leader-voltan = Voltan de la Tempesta
leader-aurora = Campiona Aurora
