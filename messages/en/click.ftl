click-no-such-label = No node has the label `{ $key }={ $value }`.
click-has-taint = `{ $node }` already has the taint `{ $taint }`.
click-has-label = `{ $node }` already has the label `{ $label }`.
click-bad-node-name = `{ $name }` cannot be a node's name. Use lower-case letters, digits, `-` and `.`, starting and ending with a letter or a digit.
click-node-exists = There is already a node called `{ $name }`. Choose another name.
click-nothing = There is nothing to add or remove.
click-no-effect = `{ $text }` does not end in an effect. Write `key=value:Effect`, where the effect is NoSchedule, PreferNoSchedule or NoExecute.
click-no-equals-sign = `{ $text }` has no `=`. Write a label as `key=value`.
click-bad-key = `{ $key }` is not a valid key. Use up to 63 letters, digits, `-`, `_` and `.`, starting and ending with a letter or a digit, after any prefix such as `example.com/`.
click-bad-value = `{ $value }` is not a valid value. Use up to 63 letters, digits, `-`, `_` and `.`, starting and ending with a letter or a digit.
click-evicts-now = { $count ->
    [one] { $pods } would be evicted at once.
   *[other] { $pods } would be evicted at once.
}
click-evicts-later = { $count ->
    [one] { $pods } would be evicted after { $seconds } s, at { $clock }.
   *[other] { $pods } would be evicted after { $seconds } s, at { $clock }.
}
click-evicts-nothing = No pod would be evicted.
