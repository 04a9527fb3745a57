//! The `mazereel` command. It reads the arguments, calls the library's public API, and prints.
//!
//! These words recur:
//!
//! - A *scene* describes a maze, its solvers, and the files to make. Those files are the scene's
//!   *outputs*.
//! - An *input* is a file or a folder that the command line names. It may hold many scenes.
//! - A *matrix* lists several values for some keys, and gives a scene for each combination.
//! - A *book* is one file that several scenes make together.

mod args;
mod check;
mod compare;
mod console;
mod init;
mod inputs;
mod list;
mod progress;
mod render;
mod request;
mod snippet;
mod solve;
mod solve_csv;
mod solve_scenarios;
mod stdout;
mod watch;

use std::process::ExitCode;

use args::{Cli, Command, Outputs, Settings};
use clap::{CommandFactory, Parser};
use console::Console;
use mazereel::{Error, Loader, Result};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Does what the command line says, and returns the status to end with.
pub fn run() -> ExitCode {
    let mut console = Console::default();
    // A request of the Python package has a flag of its own, which is looked for before clap
    // parses the arguments.
    let outcome = if std::env::args_os().nth(1).is_some_and(|word| word == request::FLAG) {
        clear_up_on_interrupt();
        request::run(&mut console)
    } else {
        dispatch(Cli::parse(), &mut console)
    };
    // This prints the error, if there is one, and so sets the status.
    console.accept(outcome);
    console.exit_code()
}

/// Runs the subcommand that `cli` names.
fn dispatch(cli: Cli, console: &mut Console) -> Result<()> {
    if let Some(jobs) = cli.jobs {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(jobs.into())
            .use_current_thread()
            .build_global();
        pool.map_err(|cause| {
            Error::input(format!("cannot start {jobs} threads: {cause}")).hint("lower --jobs")
        })?;
    }
    match cli.command {
        Command::Render(mut args) => {
            console.is_quiet = args.quiet;
            let mut loader = prepare(&mut args.settings, &args.outputs)?;
            if let Some(kind) = &args.stdout {
                return stdout::run(&args, kind, &mut loader, console);
            }
            if args.watch {
                return watch::run(&args);
            }
            render::run(&args, &mut loader, console);
        }
        Command::Check(mut args) => {
            let mut loader = prepare(&mut args.settings, &args.outputs)?;
            check::run(&args, &mut loader, console);
        }
        Command::Solve(mut args) => {
            // Solvers that are named after the input count as if each came with `--solver`.
            args.settings.solver.append(&mut args.solvers);
            let mut loader = prepare(&mut args.settings, &Outputs::default())?;
            solve::run(&args, &mut loader, console);
        }
        Command::Compare(mut args) => {
            args.settings.solver.append(&mut args.solvers);
            let mut outputs = Outputs::default();
            outputs.paths.extend(args.output.clone());
            let mut loader = prepare(&mut args.settings, &outputs)?;
            compare::run(&args, &mut loader, console)?;
        }
        Command::Init { template, language } => {
            console.print(init::run(template, language.as_deref())?)
        }
        Command::List => console.print(list::text()),
        Command::Schema => console.print(mazereel::command::schema().trim_end()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mazereel", &mut script);
            console.print(String::from_utf8_lossy(&script).trim_end());
        }
    }
    Ok(())
}

/// Sets the handler of Ctrl-C, picks a number for `--seed random`, and returns the loader that
/// reads the scenes.
fn prepare(settings: &mut Settings, outputs: &Outputs) -> Result<Loader> {
    clear_up_on_interrupt();
    // Even a quiet run prints a seed that it picked. Otherwise its maze could not be made again.
    if let Some(seed) = settings.pick_seed() {
        console::say(format!("seed: {seed}"));
    }
    settings.loader(outputs)
}

/// Makes Ctrl-C remove unfinished files before it ends the process.
fn clear_up_on_interrupt() {
    let on_interrupt = || mazereel::files::abandon_then(|| std::process::exit(INTERRUPTED));
    // If the handler cannot be set, Ctrl-C still ends the run, and the next run clears up.
    let _ = ctrlc::set_handler(on_interrupt);
}
