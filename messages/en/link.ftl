link-earlier-engine = It was made with an earlier engine (revision { $engine }; this is revision { $own }).
link-later-engine = It was made with a later engine (revision { $engine }; this is revision { $own }).
link-changed = Its seed, time or script may have been changed since it was made.
link-other-outcome = This link now gives a different outcome from the one that its sender saw.
link-script-whole = The script is whole, but pods may have other names, nodes or states.
link-too-long = This link has { $length } characters, and some chat tools cut links off after { $limit }. Send the script as a file instead.
link-too-long-for-firefox = This link has { $length } characters. Chrome and Edge can open it, but Firefox cannot: its limit is 1 MB. Send the script as a file instead.
link-too-long-for-browsers = A link to this scenario has { $length } characters, and browsers cannot open a link of more than 2 MB. Send the script as a file instead.
link-from-file = The link may also be too long for a command line. Save it in a file: `schedlab run FILE` reads it from there, and so does the page.
link-not-ours = This is not a schedlab link: it has no `#v=…` part. Copy the whole link, including what follows `#`.
link-cut-off = This link is cut off: the end of its script is missing. Chat tools shorten long links, so ask the sender for the whole link, or for the script as a file.
link-damaged = This link is damaged: its `{ $key }` part cannot be read. Copy it again, or ask the sender for the script as a file.
link-newer-format = This link was made by a newer schedlab: its format is version { $version }, and this release reads up to version { $own }. Open it with a newer release.
link-too-large = The script is over { $limit } MiB, the limit for a link. Share the script as a file instead.
link-unreadable-script = The script cannot be read: { $problem }
link-unreadable-dump = There is no link: { $problem }
