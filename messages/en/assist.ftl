### What the editor and `schedlab lint` say about a manifest's text, and the labels of its repairs.

assist-fix-change-to = Change to { $text }

## Damage from copying

# $problem is in the parser's own words.
assist-syntax = This is not valid YAML: { $problem }
assist-tab = A tab is used to indent, and YAML allows only spaces. Replace it.
# $code is a character's number, such as 00A0.
assist-non-breaking-space = A non-breaking space (U+{ $code }) is read as part of a word. Replace it with an ordinary space.
assist-typographic-space = A typographic space (U+{ $code }) is read as part of a word. Replace it with an ordinary space.
assist-invisible-character = An invisible character (U+{ $code }) is read as part of a word. Delete it.
assist-curly-quotes = Curly quotes are read as part of the value. Use straight quotes.
assist-look-alike = { $character } only looks like the { $meant } that YAML needs. Replace it.
assist-missing-space = A colon with no space after it does not end a key. Add the space.
assist-indented-more = { $count ->
    [one] This is indented one space more than line { $line }. Line them up.
   *[other] This is indented { $count } spaces more than line { $line }. Line them up.
}
assist-indented-less = { $count ->
    [one] This is indented one space less than line { $line }. Line them up.
   *[other] This is indented { $count } spaces less than line { $line }. Line them up.
}
assist-lost-indentation = The indentation has been lost, so every field is at the top level. Indent it again.
assist-partly-lost-indentation = Some lines seem to have lost their indentation, which YAML needs to tell what is under what.
assist-code-fence = A Markdown code fence is not part of the YAML. Delete it.
assist-template = { "{{ }}" } is a template that has not been rendered. Run helm template, or write the value in its place.
# $count is at least 2.
assist-many-places = There are { $count } such places.
assist-fragment = This is part of a pod, and cannot be applied by itself. Put it in a Pod, or in a workload's template.

assist-fix-invisible = Replace the invisible characters
assist-fix-quotes = Straighten the quotes
assist-fix-space = Add a space after the colon
assist-fix-fences = Remove the fences
assist-fix-punctuation = Use plain punctuation
assist-fix-fragment = Put it in a Pod
# $count is 2, 4 or 8.
assist-fix-tabs = Replace each tab with { $count } spaces
assist-fix-indentation = Restore the indentation
# $choices is a list of the two messages that follow.
assist-fix-indentation-with = Restore the indentation, with { $choices }
assist-fix-indentation-under = `{ $key }` (line { $line }) under `{ $parent }`
assist-fix-indentation-top = `{ $key }` (line { $line }) at the top level
# $block says whether the lines under it move too.
assist-fix-move-right = { $block ->
    [yes] { $count ->
        [one] Move line { $line } and what is under it right by one space
       *[other] Move line { $line } and what is under it right by { $count } spaces
    }
   *[no] { $count ->
        [one] Move line { $line } right by one space
       *[other] Move line { $line } right by { $count } spaces
    }
}
assist-fix-move-left = { $block ->
    [yes] { $count ->
        [one] Move line { $line } and what is under it left by one space
       *[other] Move line { $line } and what is under it left by { $count } spaces
    }
   *[no] { $count ->
        [one] Move line { $line } left by one space
       *[other] Move line { $line } left by { $count } spaces
    }
}

## apiVersion and kind

assist-not-an-object = This is not a Kubernetes object, which is a map with apiVersion, kind and metadata.
# $field is apiVersion or kind.
assist-not-set = { $field } is not set. Every object needs apiVersion and kind, such as v1 and Pod.
assist-not-set-misspelled = { $field } is not set. Did you mean "{ $field }" here?
assist-unknown-kind = Kubernetes { $release } has no kind "{ $kind }" in version "{ $version }".
assist-kind-came-later = It came with { $release }.
assist-use-release = To use it, start the script with `lab use kubernetes { $release }`.
assist-kind-version = The kind { $kind } is in { $version }.
assist-kind-rewrite = Its fields differ there, so the object must be written again for that version.
assist-kind-rolling-update = There, a change to the template replaces the pods. To keep the old behaviour, set `updateStrategy.type: OnDelete`.
assist-fix-convert = Convert to { $version }

## Fields

assist-unknown-field = Unknown field { $path }.
assist-no-such-field = { $type_name } has no field of this name.
assist-field-came-later = This field came with Kubernetes { $first }, and this cluster is { $release }.
assist-field-removed = Kubernetes { $release } was the last release to have this field.
assist-field-planned = This type of affinity was planned but never built.
assist-did-you-mean = Did you mean { $meant }?
assist-belongs-at-top = "{ $field }" belongs at the top level.
assist-belongs-under = "{ $field }" belongs under { $path }.

assist-unreadable = Cannot read { $path }.
assist-must-be-string = This must be a string.
assist-must-be-string-not-boolean = This must be a string, and YAML reads true, false, yes, no, on and off as booleans. Put it in quotes.
assist-must-be-string-not-number = This must be a string, and YAML reads it as a number. Put it in quotes.
assist-must-be-string-not-map = This must be a string. If it holds a colon and a space, put it in quotes.
assist-must-be-boolean = This must be true or false.
assist-must-be-at-most = This must be a whole number of at most { $most }.
assist-must-be-number = This must be a whole number, with no unit or quotes.
assist-must-be-number-or-string = This must be a whole number or a string.
assist-must-be-quantity = This must be a quantity such as 2, 500m or 128Mi.
assist-must-be-time = This must be a time such as 2025-01-01T00:00:00Z.
assist-must-be-base64 = This must be encoded in base64. A Secret takes plain text under stringData.
assist-must-be-list = This must be a list. Start each item with a dash and a space.
assist-must-be-map = This must be a map of keys and values.
assist-must-be-map-not-list = This must be a map, not a list. Remove the dashes.
assist-must-be-map-not-text = This must be a map. Write key: value, with a space after the colon.

## YAML that is read in a surprising way

assist-repeated-key = { $key } is also on line { $line }. Only this one counts, so merge the two.
assist-boolean-key = YAML reads { $written } as a boolean, so this key becomes "{ $key }". Put it in quotes.
assist-octal = YAML reads a number that starts with 0 as octal, so { $written } is { $value }.

## Where a completion comes from

assist-from-node-label = node label
assist-from-pod-label = pod label
assist-from-node = node
assist-from-namespace = namespace
assist-from-priority-class = priority class
assist-from-plugin = plugin
assist-from-resource = resource
assist-from-kubernetes = set by Kubernetes
