notice-script-error = Line { $line }, column { $column }: { $problem }
notice-stopped = Stopped at { $clock }.
notice-stopped-unchanged = Stopped at { $clock }, before anything was changed.
notice-fix-script = The script cannot be read: { $problem }. Fix it in the Script tab.
notice-file-too-large = `{ $file }` is over { $limit } MiB, the limit in the page. Use the `schedlab` command for it.
notice-bad-dump = `{ $file }`: { $problem }
notice-script-too-large = The script is over { $limit } MiB, the limit in the page. Use the `schedlab` command for it.
notice-unreadable-link-script = The script of this scenario cannot be read: { $problem }
notice-status-is-fixed = kubectl cannot change the status of { $kind } `{ $name }`. To import the cluster with this change, use Replay with this edit.
notice-dump-unchanged = The cluster was imported from `{ $name }`, so there is nothing to apply. Change an object in it first.
notice-dump-changes-applied = Only the objects that you changed were applied. `{ $name }` stays as it was imported.
notice-yaml-error = `{ $file }`, line { $line }, column { $column }: { $problem }
notice-lines = { $first }{ "\u000A" }{ $second }
notice-limit = A limit was reached: { $limit }. No more were created.
notice-progress-time = Simulated { $now } of { $end }
notice-progress-commands = { $pods ->
    [one] At { $clock }: command { $started } of { $all }, { $pods } pod
   *[other] At { $clock }: command { $started } of { $all }, { $pods } pods
}
notice-out-of-turn = No step is under way.
notice-new-seed = The seed is now { $seed }. It decides ties and generated names.
notice-drain-unmanaged = No controller would replace { $pods }.
notice-drain-local-data = It would delete the emptyDir data of { $pods }.
notice-needs-feature = Kubernetes { $release } refuses `{ $file }`: it needs a feature that is off or missing. The terminal has the error.
notice-drain-refused = The node is cordoned, but the drain did not begin.
notice-endless-wait = There is no end to skip to: this command would still be waiting an hour from now.
notice-endless-wait-advice = Change what it waits for, or interrupt it.
notice-paste-too-large = The pasted text is over { $limit } MiB, the limit in the page. Use the `schedlab` command for it.
notice-pasted-output = { $count ->
    [one] One line looks like output, and was not run: `{ $first }`
   *[other] { $count } lines look like output, and were not run. The first is `{ $first }`
}
notice-rest-of-paste = The rest of the paste is at the prompt. Apply your edit, then press Enter there.
