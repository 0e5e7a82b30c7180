### The choice of language.

# The name of this file's language, in that language. A file without it is not used.
language-name = English
language-menu = Language…
language-title = Language
language-label = Model-translated
language-note = The translations that come with schedlab are model-translated and not reviewed. Send a correction to whoever hosts this site, or as a change to `web/messages` in schedlab's source.
language-unavailable = That language could not be downloaded. Check your connection, and try again.
