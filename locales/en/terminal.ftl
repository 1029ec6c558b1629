# The terminal.

terminal-welcome = Welcome to Wildclash
terminal-intro =
    Type a command, such as { CMD("attack 1") }, or the label of a [button]. Tab completes.
    { CMD("help") } teaches the game, { CMD("commands") } lists them all, and { CMD("quit") } leaves.
terminal-goodbye = Goodbye. Everything is stored, and the game goes on where you left it.
terminal-commands = Commands
terminal-syntax =
    Give an option by its place or by its name: { CMD("start party") } or { CMD("start mode:party") }.
    Double quotes hold several words together. A spell or an item works by its bare name.
    { CMD("as") } and a name hands the keyboard to another player.
terminal-channel = another game
terminal-this-channel = this game
terminal-yes = yes
terminal-no = no

terminal-ask-name = Player { $number }, your name or e-mail address:
terminal-ask-another = Player { $number }, your name (or just Enter to begin):
terminal-ask-password = Password for { $name }:
terminal-newcomer = { $name } is new here.
terminal-new-password = Choose a password (or just Enter for none):
terminal-repeat-password = Type it again:
terminal-passwords-differ = The two passwords differ. Try again.
terminal-new-email = An e-mail address to sign in with (or just Enter for none):
terminal-too-many = A party takes { $most } players at most. Name fewer.
refused-password-length = A password takes { $least } to { $most } characters, and that one has { $has }. Choose another, or leave it empty.
refused-not-an-email = { $typed } is not an e-mail address. Type one like ada@example.com, or leave it empty.
refused-unknown-email = Nobody signs in as { $typed }. Check the address, or type a name to make a new player.
refused-login-taken = { $typed } is taken by another player. Choose something else.
refused-wrong-password = Wrong password. Try again, or play under another name.

terminal-too-long = That line is longer than { $most } bytes. Type a shorter one.
terminal-unknown = { $typed } is no command, spell, item or button. { CMD("commands") } lists what you can type.
terminal-several = { $typed } fits more than one button. Type more of its label.
terminal-same-label = { $typed } is the label of more than one button, so nothing has changed. In the order shown, they are { $labels }.
terminal-not-offered = { $typed } is not on offer now. Type one of these, or a command: { $labels }
terminal-misfit = { $words } does not fit there. Type it like this: { $usage }
terminal-incomplete = Something is missing. Type it like this: { $usage }
terminal-cannot-read = Cannot read { $file }: { $reason }. Check the file's name.
terminal-cannot-write = Cannot write { $file }: { $reason }. Choose another name.

time-just-now = just now
time-soon = in a moment
time-ago = { $span } ago
time-in = in { $span }
time-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
time-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
time-days = { $count } { $count ->
        [one] day
       *[other] days
    }
