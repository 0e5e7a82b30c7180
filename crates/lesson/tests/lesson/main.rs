//! The lesson format, the index, live goals, and the lessons that the site ships.

mod format;
mod goals;
mod index;
mod rehearsal;
mod shipped;
mod translations;

use schedlab_lesson::Player;
use schedlab_scenario::{Files, Run, Script};

fn new_player(seed: u64) -> Player {
    Player::new(Run::new(seed, Files::new()))
}

/// The player as it is after the learner has typed these commands.
fn after_typing(player: &Player, commands: &str) -> Player {
    let mut player = player.clone();
    player.script.append(Script::parse(commands).unwrap());
    player.run.finish(&player.script, &mut ()).unwrap();
    player
}
