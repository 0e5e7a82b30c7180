//! Which panels are collapsed, and which one has the whole page.

use crate::event::{Pane, Size};

#[derive(Default)]
pub struct Layout([Size; 4]);

impl Layout {
    pub fn size(&self, pane: Pane) -> Size {
        self.0[pane as usize]
    }

    pub(super) fn toggle(&mut self, pane: Pane, size: Size) {
        let new = if self.size(pane) == size { Size::Usual } else { size };
        self.uncover(pane);
        self.0[pane as usize] = new;
    }

    /// Makes sure that a panel can be seen, since something in it has been asked for.
    pub(super) fn uncover(&mut self, pane: Pane) {
        for (index, size) in self.0.iter_mut().enumerate() {
            if *size == if index == pane as usize { Size::Collapsed } else { Size::Maximised } {
                *size = Size::Usual;
            }
        }
    }
}
