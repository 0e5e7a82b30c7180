### Resources, and amounts of them, for use in a sentence.

amount-cpus = { $count ->
    [one] 1 CPU
   *[other] { $count } CPUs
}
# $amount has a fraction, as in 1.5.
amount-cpus-decimal = { $amount } CPUs
amount-memory = { $amount } of memory
amount-other = { $amount } of `{ $resource }`
amount-name-cpu = CPU
amount-name-memory = memory
amount-name-ephemeral-storage = ephemeral storage
