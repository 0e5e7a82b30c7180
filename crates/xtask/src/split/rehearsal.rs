//! Plays a first visit on a module, in an interpreter.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Context, Result, bail};
use schedlab_protocol::opening::{TOUR, TOUR_COMMAND, TOUR_START, first_viewport};
use schedlab_protocol::{Action, Document, Request, Response, Scenario, Step, Tab, View, Viewport, wire};
use wasmi::{Engine, ExternType, Instance, Linker, Memory, Module, Store};

use super::layout::Layout;
use super::patch::{self, Edit, leb128};

/// Where traced code leaves its marks, a byte each: the far end of the stack, which a visit does not reach.
const MARKS: usize = 1024;

/// The module's answers to a first visit.
pub fn answers(module: &[u8]) -> Result<Vec<Response>> {
    Ok(Visit::play(module)?.answers)
}

/// The answers, and where the stretches that were entered start.
pub fn trace(module: &[u8], layout: &Layout) -> Result<(Vec<Response>, BTreeSet<usize>)> {
    let (mut starts, mut edits) = (Vec::new(), Vec::new());
    for function in &layout.functions {
        let marks = function.stretches.iter().map(|&Range { start, .. }| {
            starts.push(start);
            // `i32.const 0`, `i32.const 1`, and `i32.store8` at an offset.
            let bytes = [&[0x41, 0, 0x41, 1, 0x3a, 0], &*leb128(MARKS + starts.len() - 1)].concat();
            Edit { range: start..start, bytes }
        });
        edits.extend(function.with_size(marks.collect()));
    }
    let visit = Visit::play(&patch::apply(module, &layout.with_code_size(edits)))?;
    let marked = starts.into_iter().zip(&visit.memory.data(&visit.store)[MARKS..]).filter(|(_, mark)| **mark != 0);
    let entered = marked.map(|(start, _)| start).collect();
    Ok((visit.answers, entered))
}

struct Visit {
    store: Store<()>,
    instance: Instance,
    memory: Memory,
    viewport: Viewport,
    view: View,
    answers: Vec<Response>,
}

impl Visit {
    fn play(module: &[u8]) -> Result<Visit> {
        let mut visit = Visit::start(module)?;
        visit.view.cursor = TOUR_START;
        visit.step(Some(Scenario { script: TOUR.into(), seed: 0 }), Action::Look)?;
        let file = visit.view.file.clone().context("the tour has no file")?;
        visit.viewport.known_digest = visit.view.files.first().map(|tab| tab.digest);
        visit.viewport.file = Some(file.name.clone());
        let check = Request::Check { document: Document::File(file.name), text: file.text };
        visit.ask(&check)?;
        visit.step(None, Action::Run(TOUR_COMMAND.into()))?;
        let cards = visit.view.nodes.groups.items.iter().flat_map(|group| &group.cards);
        let doomed = cards.flat_map(|card| &card.pods).find(|pod| pod.countdown.is_some());
        visit.viewport.selected = Some(doomed.context("the tour starts no countdown")?.pod.clone());
        visit.step(None, Action::Look)?;
        // The countdown, and then tick by tick the eviction and the replacement's start.
        for milliseconds in [250, 1000, 28_000, 500, 250, 250, 750, 250, 750, 250] {
            visit.ask(&check)?;
            visit.step(None, Action::Advance(milliseconds))?;
        }
        visit.ask(&check)?;
        Ok(visit)
    }

    fn start(module: &[u8]) -> Result<Visit> {
        let engine = Engine::default();
        let module = Module::new(&engine, module)?;
        let (mut store, mut linker) = (Store::new(&engine, ()), Linker::new(&engine));
        // The page's requests need nothing of JavaScript.
        for import in module.imports() {
            if let ExternType::Func(signature) = import.ty() {
                linker.func_new(import.module(), import.name(), signature.clone(), |_, _, _| Ok(()))?;
            }
        }
        let instance = linker.instantiate_and_start(&mut store, &module)?;
        instance.get_typed_func::<(), ()>(&store, "__wbindgen_start")?.call(&mut store, ())?;
        let memory = instance.get_memory(&store, "memory").context("the module exports no memory")?;
        let viewport = first_viewport(Tab::default());
        Ok(Visit { store, instance, memory, viewport, view: View::default(), answers: Vec::new() })
    }

    fn step(&mut self, scenario: Option<Scenario>, action: Action) -> Result<()> {
        let step = Step { revision: 1, scenario, cursor: self.view.cursor, action, viewport: self.viewport.clone() };
        match self.ask(&Request::Step(Box::new(step)))? {
            Response::Updated(update) => self.view = update.view,
            other => bail!("a step of the tour was answered with {other:?}"),
        }
        Ok(())
    }

    /// Does what wasm-bindgen's JavaScript does for `handle`.
    fn ask(&mut self, request: &Request) -> Result<Response> {
        let (store, bytes) = (&mut self.store, wire::encode(request));
        let allocate = self.instance.get_typed_func::<(u32, u32), u32>(&*store, "__wbindgen_malloc")?;
        let handle = self.instance.get_typed_func::<(u32, u32), (u32, u32)>(&*store, "handle")?;
        let free = self.instance.get_typed_func::<(u32, u32, u32), ()>(&*store, "__wbindgen_free")?;
        let address = allocate.call(&mut *store, (bytes.len() as u32, 1))?;
        self.memory.data_mut(&mut *store)[address as usize..][..bytes.len()].copy_from_slice(&bytes);
        let (address, length) = handle.call(&mut *store, (address, bytes.len() as u32))?;
        let answer: Option<Response> = wire::decode(&self.memory.data(&*store)[address as usize..][..length as usize]);
        free.call(store, (address, length, 1))?;
        self.answers.extend(answer.clone());
        answer.context("the answer cannot be read")
    }
}
