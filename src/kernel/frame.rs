use crate::board::Move;

/// A move as the kernels see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Slide across the lines of the last move, rather than along them.
    pub turn: bool,
    /// Slide away from the start of the lines.
    pub reverse: bool,
}

/// How a packed board lies against the real one. The default is that of a starting board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    /// The lines are the real rows.
    horizontal: bool,
    /// Whether the real rows, and the real columns, run backwards.
    mirrored: [bool; 2],
}

impl Frame {
    pub fn step_for(self, direction: Move) -> Step {
        let vertical = direction.is_vertical();
        Step {
            turn: vertical == self.horizontal,
            reverse: direction.is_towards_end() != self.mirrored[usize::from(vertical)],
        }
    }

    pub fn after(mut self, direction: Move) -> Self {
        self.horizontal = !direction.is_vertical();
        self.mirrored[usize::from(direction.is_vertical())] = direction.is_towards_end();
        self
    }

    /// The real moves for steps that begin in this frame.
    pub fn moves_for(self, steps: &[Step]) -> impl Iterator<Item = Move> {
        steps.iter().scan(self, |frame, &step| {
            let direction = Move::ALL.into_iter().find(|&direction| frame.step_for(direction) == step)?;
            *frame = frame.after(direction);
            Some(direction)
        })
    }
}
