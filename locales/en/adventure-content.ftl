# The names of spells, items and attacks, by their key in content/.

spell-cure = Cure
spell-spark = Spark
spell-fireball = Fireball
spell-blizzard = Blizzard
spell-renew = Renew
spell-mend = Mend
spell-thunderbolt = Thunderbolt
spell-meteor = Meteor

item-potion = Potion
item-apple = Apple
item-ether = Ether
item-elixir = Elixir
item-bomb = Bomb
item-snare = Snare

attack-tackle = Tackle
attack-slash = Slash
attack-kick = Kick
attack-bite = Bite
attack-claw = Claw
attack-ram = Ram
attack-sting = Sting
attack-peck = Peck
attack-lash = Lash
attack-pinch = Pinch
attack-torrent = Torrent
attack-scorch = Scorch
attack-thorns = Thorns
attack-jolt = Jolt
attack-gust = Gust
attack-tsunami = Tsunami
attack-inferno = Inferno
attack-stranglehold = Stranglehold
attack-thunderstorm = Thunderstorm
attack-hurricane = Hurricane
