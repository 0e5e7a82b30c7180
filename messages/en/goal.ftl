# The messages of this file say what stands in the way of a goal. They follow a colon, or stand alone.
goal-in-trial = in a trial of `{ $command }`: { $found }
goal-never-finishes = a command in the check never finishes
goal-too-busy = the cluster is too large or too busy for the check to finish
goal-command-fails = `{ $command }` fails
goal-unreadable = the lesson's check cannot be read: { $problem }
goal-command-failed = `{ $command }` failed
