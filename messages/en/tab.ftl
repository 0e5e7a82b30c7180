### Files that a command in the terminal opens in the editor.

tab-opened = `{ $file }` is open in the editor. A command that names this file reads what you type there.
# A link to the address follows.
tab-copy-from-address = This page downloads nothing. Open this address, copy its text, and paste it below:
tab-awaits-text = An empty `{ $file }` is open in the editor. Paste the text from the address there, then run the command again.
