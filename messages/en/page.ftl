page-engine-restarted = The engine stopped and was restarted. Nothing was lost.
page-work-missing = That work is no longer in this browser.
page-collapse-nodes = Collapse the nodes
page-maximise-nodes = Maximise the nodes
page-restore-nodes = Restore the nodes
page-collapse-editor = Collapse the editor
page-maximise-editor = Maximise the editor
page-restore-editor = Restore the editor
page-collapse-explanations = Collapse the explanations
page-maximise-explanations = Maximise the explanations
page-restore-explanations = Restore the explanations
page-collapse-terminal = Collapse the terminal
page-maximise-terminal = Maximise the terminal
page-restore-terminal = Restore the terminal
page-drop-hint = Drop YAML files, a script or a dump
page-halted = Your script and drafts are safe: undo, edit the script, or try again.
page-not-saved = This browser's storage is full or turned off, so your work is not being saved. Download it or share a link before you leave.
page-later-failures = { $count ->
    [one] { $count } later command will fail.
   *[other] { $count } later commands will fail.
}
page-later-failure = Line { $line }, `{ $command }`: { $error }
page-discard-later = { $count ->
    [one] Discard all { $count } later command
   *[other] Discard all { $count } later commands
}
page-no-earlier-work = Nothing yet. When you move on to a link, a lesson or a new scenario, your work is kept here.
page-work-deleted = Deleted { $title }.
page-delete-work = Delete { $title }
# An item of the list in page-unapplied-edits.
page-the-script = the script
page-unapplied-edits = # Edits not yet applied: { $files }
page-release-hint = Change the release or its feature gates
page-height-of-terminal = Height of the terminal
page-width-of-editor = Width of the editor
page-height-of-explanations = Height of the explanations
page-lessons = Lessons
page-rename = Rename
page-undo = Undo
page-redo = Redo
page-open-in-playground = Open in the playground
page-import = Import
page-embed = Embed
page-share = Share
page-more = More
page-try-again = Try again
page-dismiss = Dismiss
page-problems = Problems
page-download-script = Download the script
page-try-it = Try it
page-dismiss-hint = Dismiss the hint
page-discard-what-fails = Discard what fails
page-progress = Progress
page-cancel = Cancel
page-close = Close
page-kubernetes-release = Kubernetes release
page-feature-gates = Feature gates
page-file-actions = File actions
page-new-file = New file
page-pod-actions = Pod actions
page-add-node = Add a node
page-import-cluster = Import a cluster
page-import-report = Import report
page-earlier-work = Earlier work
page-rename-this-scenario = Rename this scenario
page-keyboard = Keyboard
page-yaml-or-json = YAML or JSON
page-import-pasted-text = Import pasted text
page-choose-file = Choose a file…
