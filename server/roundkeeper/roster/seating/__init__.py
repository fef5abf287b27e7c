"""Plans who on a sheet gets which seat. It changes nothing: `roster.import` does that."""
