team-starters = Starters
team-none = You have no team. { CMD("team create") } makes one.
team-not-owned = You have no team called { $typed }. { CMD("team list") } shows yours.
