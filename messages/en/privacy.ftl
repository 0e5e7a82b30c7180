privacy-at-line = line { $line }: { $problem }
privacy-line = line { $line }
privacy-secret-value = a Secret's value
privacy-unreadable-dump = { $place } seems to be a dump, and cannot be cut down because of { $problem }
privacy-suspect = values that may be private
# An item of a list. $place is a file's name or a line.
privacy-value-in-place = { $value } in { $place }
privacy-secret = Secret `{ $name }`
privacy-private-key = a private key
privacy-variable = environment value `{ $name }`
privacy-secret-entry = Secret entry `{ $key }`
privacy-registry-password = a registry's password
privacy-unnamed-variable = an environment value
