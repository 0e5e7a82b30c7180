use schedlab_lesson::Index;

fn listing(files: &[&str]) -> String {
    let entries: Vec<String> = files.iter().map(|file| format!("\n{{\"file\": {file:?}, \"title\": \"T\"}}")).collect();
    format!("{{\"version\": 1, \"sections\": [{{\"title\": \"S\", \"lessons\": [{}]}}]}}", entries.join(","))
}

#[test]
fn files_can_lie_in_folders_and_have_names_in_any_script() {
    let index = Index::parse(&format!("\u{feff}{}", listing(&["./a.md", "pt-BR/lição_1.md", "درس.md"]))).unwrap();
    let files: Vec<&str> = index.entries().map(|entry| entry.file.as_str()).collect();
    assert_eq!(files, ["a.md", "pt-BR/lição_1.md", "درس.md"]);
}

#[test]
fn a_file_outside_the_folder_is_refused_with_its_line() {
    let outside = ["https://example.com/a.md", "//example.com/a.md", "/a.md", "../a.md", "a/../../a.md", "%2e%2e/a.md"];
    for file in outside.into_iter().chain(["\\\\example.com\\a.md", "data:text/plain,a.md", "a?b.md", "a.html", ""]) {
        let error = Index::parse(&listing(&["good.md", file])).unwrap_err();
        assert!(error.line == 3 && error.message.contains("is not a lesson's file"), "{file}: {error}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, expected) in [
        (listing(&["a.md", "b.md", "a.md"]).as_str(), "line 4: a.md is listed twice"),
        ("{\n\"version\": 2,\n\"chapters\": []}", "line 2: this is version 2 of the index"),
        ("{\"sections\": []}", "line 1: missing field `version`"),
        ("{\"version\": 1,\n\"section\": []}", "line 2: unknown field `section`"),
        ("{\"version\": 1,\n\"sections\": [],\n}", "line 3: trailing comma"),
    ] {
        let error = Index::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}
