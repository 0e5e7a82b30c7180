### How things are put one after another.

list-comma = { $first }, { $second }
list-and = { $most } and { $last }
# The last item of a list that is cut short.
list-more = { $count } more
list-sentences = { $first } { $second }
