"""The pipeline from end to end: link, encode, search, check, answer."""

import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

import torch

from bridge_core.answer import Answer
from bridge_core.database import Database
from bridge_core.database.values import ValueIndex
from bridge_core.decoding import ranking
from bridge_core.decoding import trace as tracing
from bridge_core.decoding.beam import Hypothesis, search
from bridge_core.decoding.candidates import Candidate, choose
from bridge_core.decoding.ensemble import Ensemble, Reading
from bridge_core.decoding.notes import notes_on
from bridge_core.errors import BridgeError
from bridge_core.linking.anchors import Anchor, find_anchors
from bridge_core.linking.selection import select
from bridge_core.linking.view import View
from bridge_core.linking.words import checked_question
from bridge_core.model import checkpoint
from bridge_core.model.sequence import MAX_PIECES, TaggedSequence
from bridge_core.paths import CHECKPOINT
from bridge_core.sql.grammar import Grammar
from bridge_core.sql.render import render

MARGIN = 5.0  # a hypothesis e^5, or 150, times less likely than the best is dropped
WIDE_MARGIN = 30.0
BUDGETS = (150, 90, 40, 10)  # word pieces of schema; the later ones are for names that split into very many
BATCH = 8  # larger batches outgrow the processor's cache
POOL = 256  # questions sorted by length together

Folder = str | os.PathLike[str]


@dataclass(frozen=True)
class Options:
    """Switches for seeing what each part is worth. The defaults give the best answers."""

    anchors: bool = True
    without: frozenset[Anchor] = frozenset()  # single anchors to leave out
    links: bool = True  # word-to-schema matches, as embeddings and attention biases
    schema_masks: bool = True
    execution_guidance: bool = True
    ranking: bool = True
    beam: int = 8


DEFAULTS = Options()


@dataclass
class Job:
    """A question that is ready for the network."""

    db: Database
    index: ValueIndex
    anchors: list[Anchor]
    view: View
    sequence: TaggedSequence


class Bridge:
    """A trained model. Threads may share one."""

    def __init__(self, model: Ensemble, calibration: checkpoint.Calibration) -> None:
        self.model, self.calibration = model, calibration
        self._network_lock = threading.Lock()  # one pass already uses every core

    @classmethod
    def load(cls, *folders: Folder | Sequence[Folder]) -> Self:
        """The shipped checkpoint, the one in a folder, or several as an ensemble."""
        paths = [f for given in folders for f in ([given] if isinstance(given, str | os.PathLike) else given)]
        members = [checkpoint.load(Path(path)) for path in paths or [CHECKPOINT]]
        return cls(Ensemble([network for network, _ in members]), members[0][1])

    def ask(self, db: Database, question: str, options: Options = DEFAULTS, trace: bool = False) -> Answer:
        """Answer one question. With `trace`, the answer also holds attention and every decoding step."""
        return self.answer([self.link(db, question, options)], options, trace)[0]

    def ask_many(
        self, questions: Iterable[tuple[Database, str]], options: Options = DEFAULTS
    ) -> Iterator[Answer | BridgeError]:
        """Answer in batches, in order. A question that is refused gives its error, and the rest go on."""
        questions = iter(questions)
        while pool := list(islice(questions, POOL)):
            jobs: dict[int, Job] = {}
            answers: dict[int, Answer | BridgeError] = {}
            for at, (db, question) in enumerate(pool):
                try:
                    jobs[at] = self.link(db, question, options)
                except BridgeError as error:
                    answers[at] = error
            by_length = sorted(jobs, key=lambda at: len(jobs[at].sequence.ids))
            for start in range(0, len(by_length), BATCH):
                batch = by_length[start : start + BATCH]
                answers.update(zip(batch, self.answer([jobs[at] for at in batch], options), strict=True))
            yield from (answers[at] for at in range(len(pool)))

    @torch.inference_mode()
    def word_importance(self, answer: Answer) -> list[float]:
        """For each word of the question, the log-probability that the query loses when it is masked."""
        if not answer.chosen:
            raise BridgeError("This answer has no query to explain.")
        with self._network_lock:
            return tracing.word_importance(self.model, answer.view, answer.chosen.ids)

    def link(self, db: Database, text: str, options: Options = DEFAULTS) -> Job:
        """The first half of `ask`: match the question to the database, and write the tagged sequence."""
        question, config = checked_question(text), self.model.config
        if not isinstance(db, Database):
            raise BridgeError("Open the file first, and pass the result: Database.open(path).")
        db.refresh()
        schema, index = db.schema, db.values
        found = find_anchors(question, index) if options.anchors and config.anchors else []
        anchors = [anchor for anchor in found if anchor not in options.without]
        for budget in BUDGETS:
            view = View(question, schema, select(question, schema, found, budget), anchors, config.show_codes)
            view = view if options.links else view.with_links([])
            sequence = self.model.tagger.tag(view)
            if len(sequence.ids) <= MAX_PIECES and view.shown:
                return Job(db, index, anchors, view, sequence)
        raise BridgeError("The question is too long for the model to read beside this schema. Shorten it.")

    def answer(self, jobs: Sequence[Job], options: Options = DEFAULTS, trace: bool = False) -> list[Answer]:
        """The second half of `ask`: run the network on a batch, and choose a query for each question."""
        reading = self.encode(jobs, attentions=trace)
        beams = self.search(jobs, reading, options, MARGIN)
        return [
            self.conclude(job, reading.only(at), beam, options, trace)
            for at, (job, beam) in enumerate(zip(jobs, beams, strict=True))
        ]

    @torch.inference_mode()
    def encode(self, jobs: Sequence[Job], attentions: bool = False) -> Reading:
        with self._network_lock:
            return self.model.read([job.sequence for job in jobs], attentions)

    @torch.inference_mode()
    def search(
        self, jobs: Sequence[Job], reading: Reading, options: Options, margin: float
    ) -> list[list[Hypothesis]]:
        if not 1 <= options.beam <= 64:
            raise BridgeError("The beam's width must be from 1 to 64.")
        grammars = [Grammar(job.view) for job in jobs]
        with self._network_lock:
            return search(self.model, reading, grammars, options.beam, margin, options.schema_masks)

    def _candidates(
        self, job: Job, reading: Reading, beam: list[Hypothesis], options: Options
    ) -> list[Candidate]:
        weights = self.calibration.get("ranking") if options.ranking else None
        used_odds, candidates = reading.used[0].tolist(), []
        for cursor, log_prob, _ in beam:
            assert cursor.tree
            candidate = Candidate(
                cursor.ids, cursor.tree, render(cursor.tree, job.view, job.index), float(log_prob)
            )
            candidate.features = ranking.candidate_features(candidate, job.view, used_odds)
            candidate.score = ranking.weigh(candidate.features, weights) if weights else candidate.log_prob
            candidates.append(candidate)
        return sorted(candidates, key=lambda candidate: -candidate.score)

    @torch.inference_mode()
    def conclude(
        self, job: Job, reading: Reading, beam: list[Hypothesis], options: Options, trace: bool
    ) -> Answer:
        candidates = self._candidates(job, reading, beam, options)
        best = choose(candidates, job.db, options.execution_guidance)
        runners_up: list[Candidate] = []
        if not best or trace:  # look again, without dropping unlikely hypotheses early
            wide = self.search([job], reading, options, WIDE_MARGIN)[0]
            fresh = [new for new in wide if all(new.cursor.ids != old.ids for old in candidates)]
            runners_up = self._candidates(job, reading, fresh, options)
        if best:
            for candidate in runners_up:
                candidate.decide("pruned", "It fell so far behind that the search dropped it early.")
        else:
            best = choose(runners_up, job.db, options.execution_guidance)
        candidates += runners_up

        evidence = (
            ranking.answer_features(best, candidates, job.view, reading.answerable.item()) if best else {}
        )
        may_be_right = best and not best.error and not ranking.beyond_the_language(job.view)
        confidence, unsure = ranking.judge(evidence, self.calibration) if may_be_right else (0.0, True)
        return Answer(
            question=job.view.question.text,
            anchors=job.anchors,
            confidence=confidence,
            unsure=unsure,
            unmatched=[job.view.question.words[at] for at in ranking.unmatched_words(job.view)],
            notes=notes_on(best, job.view, job.index),
            chosen=best,
            candidates=candidates,
            view=job.view,
            evidence=evidence,
            trace=tracing.record(self.model, reading, job.view, job.sequence, candidates) if trace else None,
        )
