### How a preemption treated a PodDisruptionBudget. $allowed is what the budget allowed then, and $taken how many of its pods went.

preemption-budget-overridden = { $allowed ->
    [0] The budget `{ $budget }` allowed no disruption, but the preemption took { $taken } of its pods. Preemption honours budgets only where it can.
    [one] The budget `{ $budget }` allowed 1 disruption, but the preemption took { $taken } of its pods. Preemption honours budgets only where it can.
   *[other] The budget `{ $budget }` allowed { $allowed } disruptions, but the preemption took { $taken } of its pods. Preemption honours budgets only where it can.
}
preemption-budget-respected = { $allowed ->
    [one] The budget `{ $budget }` allowed 1 disruption, and the preemption kept to that by taking { $taken } of its pods.
   *[other] The budget `{ $budget }` allowed { $allowed } disruptions, and the preemption kept to that by taking { $taken } of its pods.
}
preemption-budget-spared = { $allowed ->
    [0] The budget `{ $budget }` allowed no disruption, and the preemption took none of its pods.
    [one] The budget `{ $budget }` allowed 1 disruption, and the preemption took none of its pods.
   *[other] The budget `{ $budget }` allowed { $allowed } disruptions, and the preemption took none of its pods.
}

## Why a Pending pod preempts nothing

preemption-cannot-help = Preemption does not help on `{ $node }`, because removing pods would not lift every objection.
preemption-no-lower-priority = Preemption does not help on `{ $node }`, because no pod there has a priority below its { $priority }.
preemption-policy-never = It outranks pods there, but its `preemptionPolicy` is `Never`.
preemption-disabled = It outranks pods there, but its scheduler profile has no `DefaultPreemption`.
preemption-not-enough = Preemption does not help on `{ $node }`. It would not fit even without the pods whose priority is below its { $priority }.
