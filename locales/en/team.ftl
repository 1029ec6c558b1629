## A team's card

team-starters = Starters
team-size = { $size } of { $most } members
team-line-up = Line-up
team-potential-parts = Attack { $attack } + defence { $defence } + gear { $gear }
team-habitat = Specialist habitat: { $habitat }
team-picture = The members of { $team }, over a bar of their potential
team-secret = Only you can see this line-up, until it fights.
team-is-empty = It has no members yet. Add up to six.
team-is-resting = Not ready: a member is resting
team-is-ready = Ready to fight
team-is-active = Ready to fight, and your active team

team-created = Team created.
team-renamed = Team renamed.
team-activated = This team now fights for you, unless you name another.
team-placed = { $creature } is now number { $position }.
team-moved = { $creature } has moved here from { $from }.
team-moved-several = { $count } creatures have moved here from other teams.
team-left = { $creature } has left the team.

team-battle-button = Trainer battle
team-use-button = Make active
team-use-menu = Make a team active…
team-use-entry = Use { $team }
team-ready-button = Ready all
team-list-button = My teams
team-swap-button = Replace { $creature }
team-add-menu = Add a creature…
team-add-entry = Add { $creature }
team-lead-menu = Move to the front…
team-lead-entry = Lead with { $creature }
team-remove-menu = Remove a member…
team-remove-entry = Remove { $creature }

team-delete-question = Delete the team { $team } and its record? You keep its creatures.
team-deleted = The team { $team } is no more.
team-heir = Your active team is now { $team }.

## The list

team-list = Your teams ({ $count } of { $most })
team-list-hint = The star marks your active team.
team-open-menu = Look at a team…

## Refusals

team-none = You have no team. { CMD("team create") } makes one.
team-not-owned = You have no team called { $typed }. { CMD("team list") } shows yours.
team-gone = That team is gone, or is not yours.
team-too-many = You have { $most } teams, which is the most. { CMD("team delete") } makes room.
team-name-taken = You already have a team called { $name }. Choose another name.
team-twice = { $creature } is named twice. A creature takes one place in a team.
team-full = { $team } has { $most } members, which is the most. Choose one to replace.
team-no-position = Positions go from 1 to { $most }, and { $given } is outside that.
team-already-member = { $creature } is already in that team. To move it, give { CMD("team add") } a position.
team-not-member = { $creature } is no longer in that team.
team-in-none = { $creature } is in no team. { CMD("team add") } puts it in one.

## Commands

command-team = Form teams of your creatures
command-team-create = Make a team of up to six creatures
command-team-create-name = Its name, up to 24 characters
command-team-create-first = The creature that leads it
command-team-create-second = Its second creature
command-team-create-third = Its third creature
command-team-create-fourth = Its fourth creature
command-team-create-fifth = Its fifth creature
command-team-create-sixth = Its sixth creature
command-team-show = Show one of your teams, with its line-up
command-team-show-team = By default, your active team
command-team-list = List your teams
command-team-add = Put a creature in a team, or move it within one
command-team-add-creature = Its name or code
command-team-add-team = { command-team-show-team }
command-team-add-position = Its place in the line-up; by default, the last
command-team-remove = Take a creature out of its team
command-team-remove-creature = { command-team-add-creature }
command-team-rename = Rename one of your teams
command-team-rename-team = The team to rename
command-team-rename-name = Its new name, up to 24 characters
command-team-use = Choose the team that fights for you by default
command-team-use-team = The team to make active
command-team-delete = Delete one of your teams, after asking
command-team-delete-team = The team to delete. You keep its creatures
team-more-menu = More: rename, new team…
