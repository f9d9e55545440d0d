# Given to cloudflared in place of the user's own file, whose ingress rules would send visitors somewhere else.
no-autoupdate: true
