# Each is the reason inside a sentence about a file. $place is a path in it.
file-not-text = it is not UTF-8 text at line { $line }, and must be saved with that encoding
file-long-text = a text at line { $line } is longer than the most, { $most } KiB
file-cut-short = it ends too soon, at line { $line }
file-syntax = it is not valid JSON at line { $line }
file-missing = { $place } is missing
file-unknown = { $place }, at line { $line }, is not a field that it may have
file-repeated = { $place } is given a second time at line { $line }
file-wrong-type = { $place }, at line { $line }, holds the wrong kind of value
file-wrong-value = { $place }, at line { $line }, holds a value that is unknown or out of range

file-not-found = there is no such file or folder
file-forbidden = permission is denied
file-is-folder = it is a folder
file-taken = something else already has that name
file-no-room = the disk is full
