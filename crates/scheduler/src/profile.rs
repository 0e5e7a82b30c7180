//! A scheduler profile: the plugins at each extension point, in order.

use std::fmt;
use std::rc::Rc;

use schedlab_api::{Release, Value};
use schedlab_explanation::why::{NodeVerdict, Reason};
use schedlab_message::message;

use crate::framework::Plugin;
use crate::{Configured, PluginSet, PodSpec, Point, Registration, plugins};

/// The name of the profile that a pod gets unless it names another.
pub const DEFAULT_SCHEDULER: &str = "default-scheduler";

/// A plugin at one extension point.
#[derive(Clone)]
pub struct Enabled {
    pub point: Point,
    pub plugin: Configured,
    /// Only [`Point::Score`] reads it.
    pub weight: i32,
}

/// A plugin of a profile, at however many points.
pub(crate) struct Member {
    pub registration: &'static Registration,
    pub plugin: Rc<dyn Plugin>,
    pub id: PluginSet,
    pub weight: i32,
    /// A bit for each.
    points: u16,
}

impl Member {
    pub fn runs_at(&self, point: Point) -> bool {
        self.points & 1 << point as u16 != 0
    }
}

/// One scheduler, as a pod chooses it by `schedulerName`.
pub struct Profile {
    name: String,
    pub(crate) release: Release,
    is_built_in: bool,
    /// 0 lets the share fall as the cluster grows.
    percentage_of_nodes_to_score: usize,
    pub(crate) members: Vec<Member>,
    /// For each point, places in `members`.
    order: [Vec<usize>; Point::ALL.len()],
}

impl fmt::Debug for Profile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

impl Profile {
    /// The one that runs when no configuration has been given.
    pub fn built_in(release: Release) -> Self {
        let at_its_points = |plugin: Configured| {
            let Registration { points, weight, .. } = *plugin.registration;
            points.iter().map(move |&point| Enabled { point, plugin: plugin.clone(), weight })
        };
        let plugins =
            plugins::defaults(release).filter_map(|registration| registration.configure(&Value::Null, release).ok());
        let enabled: Vec<_> = plugins.flat_map(at_its_points).collect();
        Self { is_built_in: true, ..Self::new(DEFAULT_SCHEDULER, 0, &enabled, release) }
    }

    /// `enabled` lists each point's plugins in their order.
    pub fn new(name: &str, percentage_of_nodes_to_score: i32, enabled: &[Enabled], release: Release) -> Self {
        let (mut members, mut order) = (Vec::<Member>::new(), Point::ALL.map(|_| Vec::new()));
        for Enabled { point, plugin: Configured { registration, plugin }, weight } in enabled {
            let index = members.iter().position(|member| member.registration == *registration).unwrap_or_else(|| {
                let id = PluginSet::of(registration);
                members.push(Member { registration, plugin: plugin.clone(), id, weight: 0, points: 0 });
                members.len() - 1
            });
            members[index].points |= 1 << *point as u16;
            if *point == Point::Score {
                members[index].weight = if *weight == 0 { 1 } else { *weight };
            }
            order[*point as usize].push(index);
        }
        let percentage_of_nodes_to_score = percentage_of_nodes_to_score.max(0) as usize;
        Self { name: name.into(), release, is_built_in: false, percentage_of_nodes_to_score, members, order }
    }

    /// Its `schedulerName`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is the one that runs when no configuration has been given.
    pub fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    /// The plugins at a point, in order, each with its place in `members`.
    pub(crate) fn at(&self, point: Point) -> impl Iterator<Item = (usize, &Member)> {
        self.order[point as usize].iter().map(|&index| (index, &self.members[index]))
    }

    /// The names and score weights of the plugins at a point, in order.
    pub fn plugins_at(&self, point: Point) -> Vec<(&'static str, i32)> {
        self.at(point).map(|(_, member)| (member.registration.name, member.weight)).collect()
    }

    /// Whether a plugin runs at a point.
    pub fn runs(&self, plugin: &Registration, point: Point) -> bool {
        self.at(point).any(|(_, member)| member.registration == plugin)
    }

    /// Whether it ranks nodes. If not, the first that fits wins.
    pub fn scores(&self) -> bool {
        self.at(Point::Score).next().is_some()
    }

    /// Whether it refuses every node that the default profile refuses.
    pub fn has_default_filters(&self) -> bool {
        plugins::defaults(self.release)
            .all(|plugin| !plugin.points.contains(&Point::Filter) || self.runs(plugin, Point::Filter))
            && !self.members.iter().any(|member| member.plugin.is_lenient())
    }

    /// Whether the pod may enter the queue.
    pub fn enqueues(&self, pod: &PodSpec) -> bool {
        self.at(Point::PreEnqueue).all(|(_, member)| member.plugin.pre_enqueue(pod))
    }

    /// How many feasible nodes end the search among so many.
    pub(crate) fn enough_nodes(&self, nodes: usize) -> usize {
        let percentage = match self.percentage_of_nodes_to_score {
            0 => 50usize.saturating_sub(nodes / 125).max(5),
            given => given,
        };
        if self.scores() { (nodes * percentage / 100).max(100) } else { 1 }
    }

    /// What the plugin that most favoured the winner saw in it, as a sentence.
    pub fn advantage(&self, pod: &PodSpec, winner: &NodeVerdict, runner_up: &NodeVerdict) -> Option<Reason> {
        let pairs = winner.scores.iter().zip(&runner_up.scores);
        let (best, _) = pairs.max_by_key(|(own, other)| i64::from(own.score) - i64::from(other.score))?;
        let member = self.members.iter().find(|member| member.registration.name == best.plugin)?;
        if member.weight < 0 {
            let text = message!("score-negative-weight", plugin = best.plugin);
            return Some(member.registration.reason(text, None));
        }
        member.plugin.advantage(pod, runner_up)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_shrinks_as_a_share_but_never_below_100_nodes() {
        let profile = Profile::built_in(Release::default());
        assert_eq!([100, 200, 500, 5000, 10_000].map(|nodes| profile.enough_nodes(nodes)), [100, 100, 230, 500, 500]);
        let profile = Profile { percentage_of_nodes_to_score: 30, ..profile };
        assert_eq!([200, 5000].map(|nodes| profile.enough_nodes(nodes)), [100, 1500]);
    }

    #[test]
    fn each_release_has_its_own_plugins() {
        for release in Release::all() {
            let names: Vec<_> = plugins::all(release).map(|plugin| plugin.name).collect();
            assert!(names.iter().enumerate().all(|(index, name)| !names[..index].contains(name)), "{release}");
            assert_eq!(Profile::built_in(release).members.len(), plugins::defaults(release).count());
        }
        let having = |point, plugin| -> Vec<_> {
            let has = |release: &Release| Profile::built_in(*release).plugins_at(point).contains(&plugin);
            Release::all().filter(has).map(Release::name).collect()
        };
        assert_eq!(having(Point::Filter, ("DynamicResources", 0)), ["1.34"]);
        assert_eq!(having(Point::Score, ("DynamicResources", 2)), ["1.35", "1.36", "1.37"]);
        assert_eq!(having(Point::Filter, ("NodeDeclaredFeatures", 0)), ["1.36", "1.37"]);
    }
}
