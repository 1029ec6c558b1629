file-not-text = no es texto UTF-8 en la línea { $line }, y hay que guardarlo con esa codificación
file-long-text = un texto de la línea { $line } supera el máximo de { $most } KiB
file-cut-short = termina antes de tiempo, en la línea { $line }
file-syntax = no es JSON válido en la línea { $line }
file-missing = falta { $place }
file-unknown = { $place }, en la línea { $line }, no es un campo admitido
file-repeated = { $place } aparece por segunda vez en la línea { $line }
file-wrong-type = { $place }, en la línea { $line }, tiene un valor de otro tipo
file-wrong-value = { $place }, en la línea { $line }, tiene un valor desconocido o fuera de rango

file-not-found = no existe ese archivo o carpeta
file-forbidden = falta permiso
file-is-folder = es una carpeta
file-taken = ya hay otra cosa con ese nombre
file-no-room = el disco está lleno
