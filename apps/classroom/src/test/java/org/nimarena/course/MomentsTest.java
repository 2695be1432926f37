package org.nimarena.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.OffsetDateTime;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MomentsTest {
    private static final ZoneId TOKYO = ZoneId.of("Asia/Tokyo");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2027-03-04 23:59 +01:00            | 2027-03-04T23:59:59+01:00
            2027-03-04T22:59:30.5Z             | 2027-03-04T22:59:30Z
            2027-03-04 9:00:00 -0800           | 2027-03-04T09:00:00-08:00
            2027-03-04 11:59 PM                | 2027-03-04T23:59:59+09:00
            2027-03-04 12:30 a.m.              | 2027-03-04T00:30:59+09:00
            2027-03-04 12:30pm                 | 2027-03-04T12:30:59+09:00
            2027-03-04 11:59 PM EDT            | 2027-03-04T23:59:59-04:00
            2027-07-04 23:59 ET                | 2027-07-04T23:59:59-04:00
            2027-03-04 23:59 America/Chicago   | 2027-03-04T23:59:59-06:00
            2027-03-04 23:59 UTC+2             | 2027-03-04T23:59:59+02:00
            2027-03-04 AoE                     | 2027-03-04T23:59:59-12:00
            2027/03/04                         | 2027-03-04T23:59:59+09:00
            4 Mar 2027                         | 2027-03-04T23:59:59+09:00
            Thu, March 4th, 2027 at 5pm        | 2027-03-04T17:00:59+09:00
            25.03.2027 18:00                   | 2027-03-25T18:00:59+09:00
            3/25/2027                          | 2027-03-25T23:59:59+09:00
            """)
    void aTimeIsReadAsPeopleWriteIt(String typed, OffsetDateTime meant) {
        assertThat(Moments.read(typed, TOKYO).toString()).isEqualTo(meant.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            03/04/2027              | write 2027-03-04 or 2027-04-03
            2027-03-04 23:59 IST    | 'IST' can mean India
            2027-03-04 23:59 CST    | 'CST' can mean Chicago
            2027-03-04 23:59 Mars   | unknown time zone 'Mars'
            2027-03-04 13:00 PM     | is not a time
            2027-02-30              | is not a time
            2027-03-04 23           | is not a time
            next Friday             | is not a time
            """)
    void whatIsAmbiguousOrNoTimeIsRefusedByName(String typed, String reason) {
        assertThatThrownBy(() -> Moments.read(typed, TOKYO)).hasMessageContaining(reason);
    }
}
