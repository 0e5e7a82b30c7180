### CronJobs.

cronjob-next = `{ $subject }` starts its next Job at { $time }, by the schedule `{ $schedule }`.
cronjob-never = `{ $subject }` never starts a Job, because no date matches the schedule `{ $schedule }`.
cronjob-suspended = `{ $subject }` is suspended, so it starts no Job until `suspend` is false.
cronjob-refused = `{ $subject }` cannot start its Job, because the API server refuses to create it.
cronjob-forbidden = `{ $subject }` did not start at { $time }, because `concurrencyPolicy` is `Forbid` and the Job `{ $job }` has not finished.
cronjob-would-forbid = It does not start while the Job `{ $job }` runs, because `concurrencyPolicy` is `Forbid`.
cronjob-too-late = It skipped the run at { $time }, which could not start within its `startingDeadlineSeconds` of { $seconds }.
cronjob-piles-up = { $count } of its Jobs are unfinished. With `concurrencyPolicy: Allow`, it starts a new one all the same.
# $job says how that Job stands.
cronjob-latest = The latest Job of `{ $subject }` is in trouble. { $job }
