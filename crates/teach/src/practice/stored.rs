//! Exercises and attempts as codes. They hold the scene and the replies, never a score.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use stepstar_formats::{Scene, code};
use stepstar_search::Coords;

use super::{Attempt, Exercise, Recipe, Reply, Task};
use crate::TeachError;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct File {
    /// A scene file's text, so that scenes keep one reader.
    scene: String,
    task: Task,
    fixed_ties: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    recipe: Option<Recipe>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    student: String,
    /// Nodes go by name, so that an attempt does not depend on how a release numbers them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replies: Vec<Reply<String>>,
}

impl<N> Reply<N> {
    fn try_map<M>(&self, map: impl Fn(&N) -> Option<M>) -> Option<Reply<M>> {
        Some(match self {
            Self::Pick(node) => Reply::Pick(map(node)?),
            Self::Neighbours(all) => Reply::Neighbours(all.iter().map(map).collect::<Option<_>>()?),
            Self::Scores(typed) => Reply::Scores(typed.clone()),
            Self::Hint => Reply::Hint,
            Self::Reveal => Reply::Reveal,
        })
    }
}

impl Exercise {
    pub const CODE: &str = "exercise";

    pub fn to_code(&self) -> String {
        pack(Self::CODE, &self.file())
    }

    fn file(&self) -> File {
        File {
            scene: self.scene.to_compact_json(),
            task: self.task,
            fixed_ties: self.fixed_ties,
            recipe: self.recipe,
            student: String::new(),
            replies: Vec::new(),
        }
    }
}

impl Attempt {
    pub const CODE: &str = "attempt";

    pub fn to_code(&self) -> String {
        pack(
            Self::CODE,
            &File {
                student: self.student.clone(),
                replies: self.replies(),
                ..self.exercise().file()
            },
        )
    }

    /// Opens an attempt, or an exercise as a fresh attempt, and marks every reply again.
    pub fn from_code(text: &str) -> Result<Self, TeachError> {
        let kind = code::kind(text).filter(|&kind| kind == Self::CODE).unwrap_or(Exercise::CODE);
        let File { scene, task, fixed_ties, recipe, student, replies } =
            parse(&code::unpack(text, kind)?)?;
        let exercise = Exercise { scene: Scene::from_json(&scene)?, task, fixed_ties, recipe };
        Self::new(exercise)?.replay(&student, replies)
    }

    /// The name and the replies without the scene, which may be too large to pack at every reply.
    pub fn progress(&self) -> String {
        serde_json::to_string(&(&self.student, self.replies())).expect("replies are plain data")
    }

    /// This attempt's exercise, taken as far as `progress`.
    pub fn resumed(&self, progress: &str) -> Result<Self, TeachError> {
        let (student, replies): (String, _) = parse(progress)?;
        Self::new(self.exercise().clone())?.replay(&student, replies)
    }

    fn replies(&self) -> Vec<Reply<String>> {
        let world = &self.exercise().scene.problem.world;
        let named = |reply: &Reply<_>| reply.try_map(|&node| Some(world.name(node, Coords::Rc1)));
        self.turns().iter().filter_map(|turn| named(&turn.reply)).collect()
    }

    fn replay(mut self, student: &str, replies: Vec<Reply<String>>) -> Result<Self, TeachError> {
        let world = self.exercise().scene.problem.world.clone();
        self.student = student.chars().take(80).collect();
        let mut named = 0;
        for reply in replies {
            named += if let Reply::Neighbours(nodes) = &reply { nodes.len() } else { 1 };
            let reply = (named <= MAX_NAMED).then_some(reply).ok_or(TeachError::BadLink)?;
            let reply = reply.try_map(|name| world.find(name, Coords::Rc1).ok());
            reply.and_then(|reply| self.reply(reply)).ok_or(TeachError::BadLink)?;
        }
        Ok(self)
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, TeachError> {
    stepstar_formats::parse_json(json).map_err(|_| TeachError::BadLink)
}

/// Far more nodes than anyone clicks; each costs a look-up by name.
const MAX_NAMED: usize = 50_000;

fn pack(kind: &str, file: &File) -> String {
    code::pack(kind, &serde_json::to_string(file).expect("an attempt is plain data"))
}
