//! The message catalogues in `locales`. One is parsed when its first message is needed.

use std::sync::OnceLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};

use crate::explain::limit::MoveLimit;

/// The message `id`, or its attribute `id.name`, with its variables filled in.
///
/// ```
/// use maxtile::{say, view::messages::Lang};
/// assert_eq!(say!(Lang::English, "move-count", count = 1), "1 move");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut variables = $crate::view::messages::FluentArgs::new();
        $(variables.set(stringify!($name), $value);)*
        $crate::view::messages::Lang::message($lang, $id, &variables)
    }};
}

macro_rules! catalogue {
    ($code:literal) => {
        catalogue!($code: "advice" "check" "cli" "explain" "group" "input" "locate" "mistakes" "page" "runner" "solve" "stage" "start" "web")
    };
    ($code:literal: $($area:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $area, ".ftl"))),*)
    };
}

/// The language that a person reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Korean,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// For a locale such as `ko`, `ko-KR` or `ko_KR.UTF-8`. Any other language gets English.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_', '.', '@']).next().unwrap_or_default();
        Self::ALL.into_iter().find(|lang| language.eq_ignore_ascii_case(lang.code())).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The whole catalogue, as Fluent source.
    pub fn catalogue(self) -> &'static str {
        match self {
            Self::English => catalogue!("en"),
            Self::Korean => catalogue!("ko"),
        }
    }

    /// The attribute `name` of the message `id`, where the name is known only at run time.
    pub fn attribute(self, id: &str, name: &str) -> String {
        self.message(&format!("{id}.{name}"), &FluentArgs::new())
    }

    /// Use [`say!`](crate::say).
    pub fn message(self, id: &str, variables: &FluentArgs) -> String {
        let bundle = self.bundle();
        let pattern = match id.split_once('.') {
            Some((id, name)) => bundle.get_message(id).and_then(|message| Some(message.get_attribute(name)?.value())),
            None => bundle.get_message(id).and_then(|message| message.value()),
        };
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id} in {self:?}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals would show the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            // The tests hold the catalogues free of syntax errors.
            let resource = FluentResource::try_new(self.catalogue().into()).unwrap_or_else(|(resource, _)| resource);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

/// A number, or `unlimited`, for a message to select by.
impl From<MoveLimit> for FluentValue<'_> {
    fn from(limit: MoveLimit) -> Self {
        limit.0.map_or("unlimited".into(), Self::from)
    }
}
