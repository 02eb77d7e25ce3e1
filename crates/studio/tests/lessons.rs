//! Holds every lesson to the engine: each fact of each stop is looked up in the live search.

mod lessons {
    mod points;
}

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use stepstar_formats::Scene;
use stepstar_studio::Studio;
use stepstar_studio::view::lists::{List, Row};

fn lessons() -> impl Iterator<Item = (PathBuf, Value)> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/lessons"));
    folders.unwrap().map(|entry| {
        let folder = entry.unwrap().path();
        let text = fs::read_to_string(folder.join("lesson.json")).unwrap();
        (folder, serde_json::from_str(&text).unwrap())
    })
}

fn name(label: &str) -> &str {
    label.trim_matches(['(', ')'])
}

/// The page's view, with each pane's `openList`, `taken` (CLOSED, oldest first), `path`, `nodes`
/// and the `neighbours` that this step looked at.
fn evidence(studio: &Studio) -> Value {
    let mut view = json!(studio.view());
    for (index, pane) in view["panes"].as_array_mut().unwrap().iter_mut().enumerate() {
        let [open, closed] =
            [List::Open, List::Closed].map(|list| studio.rows(index, list, 0, u32::MAX).rows);
        let names = |rows: &[Row]| {
            rows.iter().map(|row| name(&row.spot.label).to_owned()).collect::<Vec<_>>()
        };
        pane["openList"] = json!(names(&open));
        pane["notation"] = studio.notation(index, u32::MAX).into();
        pane["taken"] = names(&closed).into_iter().rev().collect();
        pane["path"] = studio.trail(index).iter().map(|spot| name(&spot.label)).collect();
        let groups = pane["narration"]["groups"].as_array().cloned().unwrap_or_default();
        for look in groups.iter().flat_map(|group| group["looks"].as_array().unwrap()) {
            pane["neighbours"][name(look["node"]["label"].as_str().unwrap())] = look.clone();
        }
        for row in open.iter().chain(&closed) {
            let node = &mut pane["nodes"][name(&row.spot.label)];
            *node = json!(row.scores);
            node["status"] = json!(row.status);
            node["parent"] = json!(row.parent.as_ref().map(|parent| name(&parent.label)));
        }
    }
    view
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The studio as it stands at the stop called `id`.
fn studio_at(lesson: &Value, id: &str) -> Studio {
    let stops = lesson["stops"].as_array().unwrap();
    let index = stops.iter().position(|stop| stop["id"] == id).expect(id);
    let changes = stops[..=index].iter().rev().find_map(|stop| stop["scene"].as_object());
    let mut scene = lesson["scene"].as_object().unwrap().clone();
    scene.extend(changes.cloned().unwrap_or_default());
    scene.insert("stepstar".into(), 1.into());
    scene.retain(|_, value| !value.is_null());
    let scene = Scene::from_json(&Value::from(scene).to_string());
    let mut studio = Studio::new(scene.unwrap_or_else(|error| panic!("{id}: {error}")));
    studio.settle();
    let step = stops[index]["step"].as_u64().map_or(studio.last_step(), |step| step as u32);
    assert!(step <= studio.last_step(), "{id}: the search ends at {}", studio.last_step());
    studio.seek(step);
    studio
}

#[test]
fn every_fact_is_what_the_engine_gives() {
    let mut wrong = Vec::new();
    for (folder, lesson) in lessons() {
        for stop in lesson["stops"].as_array().unwrap() {
            let place = format!("{} {}", folder.file_name().unwrap().display(), stop["id"]);
            let studio = studio_at(&lesson, stop["id"].as_str().unwrap());
            if let Some(captions) = stop["captions"].as_array() {
                assert_eq!(captions.len(), studio.view().panes.len(), "{place}: captions");
            }
            for site in stop["look"].as_array().into_iter().flatten() {
                assert!(studio.named(&plain(site)).is_some(), "{place}: nothing is at {site}");
            }
            let evidence = evidence(&studio);
            for (fact, claim) in stop["facts"].as_object().into_iter().flatten() {
                let actual = evidence.pointer(claim[0].as_str().unwrap()).map(plain);
                if actual != Some(plain(&claim[1])) {
                    wrong.push(format!("{place}: {fact} claims {claim}, and is {actual:?}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// A number can then enter a lesson only as a fact, or be listed under `given` as a definition.
#[test]
fn no_text_holds_a_number_of_its_own() {
    for (folder, lesson) in lessons() {
        let given: Vec<String> =
            lesson["given"].as_array().into_iter().flatten().map(plain).collect();
        for language in ["en", "zh-CN"] {
            let text = fs::read_to_string(folder.join(format!("{language}.ftl"))).unwrap();
            let mut depth = 0;
            let outside_brackets = text
                .replace("<<", "{")
                .replace(">>", "}")
                .chars()
                .map(|c| {
                    depth += i32::from(c == '{') - i32::from(c == '}');
                    if depth == 0 { c } else { ' ' }
                })
                .collect::<String>();
            let words = outside_brackets.split(|c: char| !c.is_ascii_alphanumeric());
            for word in words.filter(|word| word.parse::<u32>().is_ok()) {
                assert!(
                    given.iter().any(|n| n == word),
                    "{} {language}: {word} is not a fact",
                    folder.display()
                );
            }
        }
    }
}
