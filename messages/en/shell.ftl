# $time is on the simulated clock, such as 0:15.
shell-sleeping = Sleeping until { $time }.
shell-private-variable = shell variable `{ $name }`
