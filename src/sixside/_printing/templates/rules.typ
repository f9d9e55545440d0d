#import "style.typ": *
#import "reference.typ": reference

#show: document-style.with(footer: brand)
#reference(job.content)
