file-not-text = no és text UTF-8 a la línia { $line }, i cal desar-lo amb aquesta codificació
file-long-text = un text de la línia { $line } supera el màxim de { $most } KiB
file-cut-short = s'acaba abans d'hora, a la línia { $line }
file-syntax = no és JSON vàlid a la línia { $line }
file-missing = falta { $place }
file-unknown = { $place }, a la línia { $line }, no és un camp admès
file-repeated = { $place } apareix per segona vegada a la línia { $line }
file-wrong-type = { $place }, a la línia { $line }, té un valor d'un altre tipus
file-wrong-value = { $place }, a la línia { $line }, té un valor desconegut o fora de rang

file-not-found = no existeix aquest fitxer o carpeta
file-forbidden = no hi ha permís
file-is-folder = és una carpeta
file-taken = ja hi ha una altra cosa amb aquest nom
file-no-room = el disc és ple
