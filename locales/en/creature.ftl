creature-move = Power { $base } · { $precision }%
creature-effect-quick = quick
creature-effect-drain = drains
creature-effect-recoil = recoil
creature-effect-weaken = weakens
creature-effect-ailment = ailment
creature-list-button = My creatures
creature-not-owned = You have no creature called { $typed }. { CMD("creature list") } shows yours.
