package ssm

import (
	"fmt"
	"strings"
	"time"
)

// Every is a schedule at a fixed rate. An association takes whole minutes, from 30 minutes to under 31 days.
func Every(period time.Duration) string {
	for _, unit := range []struct {
		length time.Duration
		name   string
	}{{24 * time.Hour, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}} {
		if period == unit.length {
			return "rate(1 " + unit.name + ")"
		} else if period%unit.length == 0 {
			return fmt.Sprintf("rate(%d %ss)", period/unit.length, unit.name)
		}
	}
	return fmt.Sprintf("rate(%v)", period) // synth reports it
}

// Daily is a schedule for every day at a time in UTC.
func Daily(hour, minute int) string { return cron(hour, minute, "*") }

// Weekly is a schedule for one day of the week at a time in UTC.
func Weekly(day time.Weekday, hour, minute int) string { return cron(hour, minute, weekday(day)) }

// NthWeekday is a schedule for, say, the second Tuesday of each month at a time in UTC. N is 1 to 5.
func NthWeekday(n int, day time.Weekday, hour, minute int) string {
	return cron(hour, minute, fmt.Sprintf("%s#%d", weekday(day), n))
}

// LastWeekday is a schedule for, say, the last Friday of each month at a time in UTC.
func LastWeekday(day time.Weekday, hour, minute int) string {
	return cron(hour, minute, fmt.Sprintf("%dL", day+1)) // cron counts Sunday as 1
}

// At is a schedule for one moment. An association needs ApplyOnlyAtCronInterval with it.
func At(moment time.Time) string { return moment.UTC().Format("at(2006-01-02T15:04:05)") }

func cron(hour, minute int, dayOfWeek string) string {
	return fmt.Sprintf("cron(%d %d ? * %s *)", minute, hour, dayOfWeek)
}

func weekday(day time.Weekday) string { return strings.ToUpper(day.String()[:3]) }
