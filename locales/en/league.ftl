# The league.

command-league = Beat five leaders and the champion, for badges and rare creatures

league-title = The league
league-intro = Beat each leader in turn with your active team. A first victory brings a badge, coins and a rare creature.
league-champion = You are the champion. Every leader now offers a harder rematch.
league-badges = { $badges } of { $most } badges
league-all-elements = Every element
league-level = Needs a hero of level { $level }
league-challenge = Challenge { $leader }
league-again = See a team or a badge, or battle again…
league-claim = Claim prize
league-prize = Prize: { $prize }
league-prize-joined = { $prize } joins your creatures.
league-prize-owed = { $prize } waits until you have room. Claim it in { CMD("league") }.
league-refused-locked = That leader will not battle you yet. Beat { $leader } first.
league-refused-level = { $leader } battles heroes of level { $needed }, and yours is level { $level }. Adventures will get you there.
league-refused-no-room = You have no room for another creature. Make some with { CMD("creature delete") }: your prize will wait.
league-refused-no-badge = That badge is somebody else's. The league has one for you too.

league-badge-marina = Tide Badge
league-badge-zephyr = Feather Badge
league-badge-brasa = Forge Badge
league-badge-rowan = Grove Badge
league-badge-voltan = Storm Badge
league-badge-aurora = Champion's Crown

trainer-motto-marina = Every journey starts with wet feet.
trainer-motto-zephyr = You cannot hit the wind.
trainer-motto-brasa = What does not melt comes out harder.
trainer-motto-rowan = Roots outlast storms.
trainer-motto-voltan = By the time you hear it, it is over.
trainer-motto-aurora = Show me all that you have learned.
league-team = Team of { $leader }
league-fields = Team: { $elements }
league-plan = Plan for their elements, and for the moves of other elements that are listed.
league-rematch = The rematch: the best gear, and their best play.
