package dev.reprise.internal.web.api;

import static dev.reprise.internal.web.http.Role.OPERATOR;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.deadletter.Action;
import dev.reprise.internal.deadletter.Letter;
import dev.reprise.internal.deadletter.Letters;
import dev.reprise.internal.deadletter.Repairs;
import dev.reprise.internal.deadletter.Timeline;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Input;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Route;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** One dead letter. */
@Dependent
public class LetterResource extends Resource {
  private static final String LETTER = FLOW + "/dead-letters/{id}";
  private static final int EDIT_BYTES = 24 << 20;

  @Inject private Letters letters;
  @Inject private Timeline timeline;
  @Inject private Repairs repairs;
  @Inject private AuditTrail audit;

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(LETTER, this::detail),
        Route.get(LETTER + "/body", this::body),
        Route.post(
            LETTER + "/replay",
            OPERATOR,
            call -> act(call, Action.REPLAY, call.json(EDIT_BYTES, "body", "reason"))),
        Route.post(
            LETTER + "/discard", OPERATOR, call -> act(call, Action.DISCARD, call.json("reason"))),
        Route.post(
            LETTER + "/restore", OPERATOR, call -> act(call, Action.RESTORE, call.json("reason"))),
        Route.post(LETTER + "/notes", OPERATOR, this::note));
  }

  private Reply detail(Call call) throws SQLException {
    Letter letter = letters.get(call.path("flow"), call.path("id"));
    Letters.Whole whole = new Letters.Whole(letter, letters.content(letter));
    return Reply.ok(LetterJson.detail(whole, timeline.original(letter), timeline.of(letter)));
  }

  private Reply body(Call call) throws SQLException {
    Letter letter = letters.get(call.path("flow"), call.path("id"));
    Optional<Envelope> original =
        "true".equals(call.query().raw("original")) ? timeline.original(letter) : Optional.empty();
    Envelope message = original.isPresent() ? original.get() : letters.content(letter);
    audit.record(
        call.path("flow"),
        actor(call, call.query()),
        "download",
        letter.id().toString(),
        original.isPresent() ? "the original" : null);
    return Reply.bytes(200, "application/octet-stream", message.body().bytes())
        .asAttachment(letter.id() + ".body");
  }

  private Reply act(Call call, Action action, Input in) throws Exception {
    return Reply.ok(
        LetterJson.summary(
            repairs.apply(
                flow(call).settings(), call.path("id"), action, in.raw("body"), actor(call, in))));
  }

  private Reply note(Call call) throws Exception {
    String text = Input.required("text", call.json("text").text("text", Repairs.NOTE_CHARS));
    repairs.note(call.path("flow"), call.path("id"), text, new Actor(call.caller().name(), null));
    return Reply.noContent();
  }
}
