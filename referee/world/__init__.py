"""The rules outside combat: checks, the clock, travel, rests, hazards and belongings."""
