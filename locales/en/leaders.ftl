leader-marina = Marina of the Tides
leader-zephyr = Zephyr of the Heights
leader-brasa = Brasa of the Forge
leader-rowan = Rowan of the Grove
leader-voltan = Voltan of the Storm
leader-aurora = Champion Aurora
