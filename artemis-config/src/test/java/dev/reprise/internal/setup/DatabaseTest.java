package dev.reprise.internal.setup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.postgresql.xa.PGXADataSource;

class DatabaseTest {
  @Test
  void theDriverReadsTheTimeOutsAndTheUrlsOwnParametersWin() {
    var source = new PGXADataSource();
    String url = "jdbc:postgresql://db.example/reprise?socketTimeout=7&sslmode=verify-full";

    source.setURL(new Database.Postgres(url, "reprise", "secret").urlWithTimeouts());

    assertThat(source.getOptions()).contains("-c lock_timeout=5s ", "-c tcp_user_timeout=20000");
    assertThat(source.getConnectTimeout()).isEqualTo(5);
    assertThat(source.getSocketTimeout()).isEqualTo(7);
    assertThat(source.getSslMode()).isEqualTo("verify-full");
  }
}
